import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutSeats } from '../../../src/throw/seats/layout.ts';

const PHONE = { width: 950, height: 805 };
const WIDE = { width: 1690, height: 775 };
const ones = (count) => Array(count).fill({ count: 1, radius: 1 });
const laidOut = (room, hands, rules = {}) => layOutSeats(room, hands, { spacing: 'gap', tightness: 0.8, ...rules });

const rooms = fc.record({ width: fc.integer({ min: 200, max: 4000 }), height: fc.integer({ min: 200, max: 2000 }) });
const hand = fc.record({ count: fc.integer({ min: 1, max: 10 }), radius: fc.constantFrom(0.9, 1.1, 1.4) });
const rules = fc.record({ spacing: fc.constantFrom('gap', 'arc'), tightness: fc.constantFrom(0.3, 0.8, 1) });
const forAll = (check) =>
  fc.assert(fc.property(rooms, fc.array(hand, { minLength: 2, maxLength: 9 }), rules, check), { seed: 1, numRuns: 60 });

test('cards and dice lie on the felt, and none overlaps another', () => {
  forAll((room, hands, rules) => {
    const { half, card, seats } = laidOut(room, hands, rules);
    expect(seats.map(({ spots }) => spots.length)).toEqual(hands.map(({ count }) => count));
    expect(half[1] / half[0]).toBeLessThan(room.height / room.width + 1e-6);
    const boxes = seats.flatMap(({ centre, spots }, i) => [
      { at: centre, reach: card.map((side) => side / 2) },
      ...spots.map((at) => ({ at, reach: [hands[i].radius, hands[i].radius] })),
    ]);
    const isOff = ({ at, reach }) => [0, 1].some((axis) => Math.abs(at[axis]) + reach[axis] > half[axis] + 1e-6);
    const overlap = (a, b) =>
      a !== b && [0, 1].every((axis) => Math.abs(a.at[axis] - b.at[axis]) < a.reach[axis] + b.reach[axis]);
    expect(boxes.filter((box) => isOff(box) || boxes.some((other) => overlap(box, other)))).toEqual([]);
  });
});

test("a seat's dice lie straight in front of its card", () => {
  forAll((room, hands, rules) => {
    for (const { centre, facing, spots } of laidOut(room, hands, rules).seats) {
      expect(spots.reduce((sum, [x]) => sum + x, 0) / spots.length).toBeCloseTo(centre[0]);
      expect(spots.every(([, y]) => facing * (y - centre[1]) > 0)).toBe(true);
    }
  });
});

test('the table depends on the shape of the room, and not on its size', () => {
  const lengthsOf = (room) => {
    const { half, card, seats } = laidOut(room, ones(5));
    return [half, card, ...seats.flatMap(({ centre, spots }) => [centre, ...spots])].flat();
  };
  expect(lengthsOf({ width: 190, height: 161 })).toEqual(lengthsOf(PHONE).map((length) => expect.closeTo(length)));
});

test('seats run clockwise from the far left, in one row while that makes the dice larger', () => {
  const sidesOf = (room, count) =>
    laidOut(room, ones(count))
      .seats.map(({ centre: [x, y] }) => (y < 0 ? 'LMR' : 'lmr')[1 + Math.sign(Math.round(x))])
      .join('');
  expect([3, 4, 6, 9].map((count) => sidesOf(PHONE, count))).toEqual(['LMR', 'LRrl', 'LMRrml', 'LLMRRrrll']);
  expect([5, 8].map((count) => sidesOf(WIDE, count))).toEqual(['LLMRR', 'LLRRrrll']);
});

test('a seat with more dice has a wider lane, unless the centres are spaced evenly', () => {
  const stridesOf = (spacing) => {
    const [a, b, c] = laidOut({ width: 3000, height: 775 }, [{ count: 4, radius: 1 }, ...ones(2)], { spacing }).seats;
    return (b.centre[0] - a.centre[0]) / (c.centre[0] - b.centre[0]);
  };
  expect(stridesOf('gap')).toBeGreaterThan(1.3);
  expect(stridesOf('arc')).toBeCloseTo(1);
});

test('tightness brings the rows together', () => {
  const [tight, loose] = [0.3, 1].map((tightness) => laidOut(PHONE, ones(9), { tightness }).half);
  expect(tight[0]).toBe(loose[0]);
  expect(tight[1]).toBeLessThan(0.85 * loose[1]);
});
