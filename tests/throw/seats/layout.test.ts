import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOutSeats } from '../../../src/throw/seats/layout.ts';

const RULES = { spacing: 'gap', tightness: 1, dealer: false };
const RUNS = { seed: 1, numRuns: 60 };

const frameOf = (aspect, scale = 1) => ({
  width: 1080 * Math.max(1, aspect) * scale,
  height: (1080 / Math.min(1, aspect)) * scale,
});
/** Inside a margin, and below the space for a caption. */
const roomOf = ({ width, height }, share = 0.88) => ({
  x: (width * (1 - share)) / 2,
  y: 0.22 * height,
  width: share * width,
  height: 0.8 * share * height,
});
const laidOut = (aspect, count, rules = {}, share = 0.88, scale = 1) =>
  layOutSeats(frameOf(aspect, scale), roomOf(frameOf(aspect, scale), share), count, { ...RULES, ...rules });

const aspects = fc.integer({ min: 40, max: 400 }).map((hundredths) => hundredths / 100);
const counts = fc.integer({ min: 2, max: 9 });
const shares = fc.constantFrom(0.88, 0.6, 0.45);
const forAll = (check) => fc.assert(fc.property(aspects, counts, fc.boolean(), shares, check), RUNS);

/** The stretches of rail that no card covers, measured by walking it. */
function gapsOf({ radii, card, seats }) {
  const STEPS = 6000;
  const first = Math.atan2(seats[0].centre[0] / radii[0], -seats[0].centre[1] / radii[1]);
  const at = (step) => [
    radii[0] * Math.sin(first + (2 * Math.PI * step) / STEPS),
    -radii[1] * Math.cos(first + (2 * Math.PI * step) / STEPS),
  ];
  const gaps = [0];
  for (let step = 0; step < STEPS; step++) {
    const [[x, y], [nextX, nextY]] = [at(step), at(step + 1)];
    const isCovered = seats.some(
      ({ centre }) => Math.abs(x - centre[0]) < card[0] / 2 && Math.abs(y - centre[1]) < card[1] / 2,
    );
    if (!isCovered) gaps[gaps.length - 1] += Math.hypot(nextX - x, nextY - y);
    else if (gaps.at(-1) > 0) gaps.push(0);
  }
  return gaps.filter((gap) => gap > 0);
}
const spreadOf = (values) => Math.max(...values) - Math.min(...values);

test('the gaps between the cards are equal, where equal arcs would leave them uneven', () => {
  forAll((aspect, count) => {
    const gaps = gapsOf(laidOut(aspect, count));
    expect(gaps).toHaveLength(count);
    expect(spreadOf(gaps)).toBeLessThan(4);
  });
  expect(spreadOf(gapsOf(laidOut(16 / 9, 8, { spacing: 'arc' })))).toBeGreaterThan(25);
});

test('tightness closes the gaps down the sides', () => {
  const [, side, , bottom] = gapsOf(laidOut(16 / 9, 8, { tightness: 0.5 }));
  expect(side / bottom).toBeCloseTo(0.5, 1);
});

test('the table is mirror-symmetric, with the dealer at its head and the pot above its centre', () => {
  forAll((aspect, count, dealer, share) => {
    const layout = laidOut(aspect, count, { dealer, tightness: 0.8 }, share);
    for (const [i, { centre, tilt, angle }] of layout.seats.entries()) {
      const twin = layout.seats[count - 1 - i];
      expect([
        centre[0] + twin.centre[0],
        centre[1] - twin.centre[1],
        tilt + twin.tilt,
        angle + twin.angle - 360,
      ]).toEqual(Array(4).fill(expect.closeTo(0, 2)));
    }
    expect(layout.dealer).toEqual(dealer ? [0, -layout.radii[1]] : undefined);
    expect(layout.pot[1]).toBeLessThan(0);
  });
});

test('a dealer takes a slot among an odd number, and none among an even', () => {
  const anglesOf = (count, dealer) => laidOut(1.5, count, { dealer }).seats.map(({ angle }) => angle);
  expect(anglesOf(6, true)).toEqual(anglesOf(6, false));
  expect(anglesOf(5, true)[0]).toBeGreaterThan(anglesOf(5, false)[0] + 15);
});

test('a small change of the frame moves nothing far', () => {
  forAll((aspect, count, dealer, share) => {
    const [a, b] = [aspect, aspect * 1.004].map((one) => laidOut(one, count, { dealer, tightness: 0.8 }, share));
    for (const [i, { centre, tilt }] of a.seats.entries()) {
      expect(Math.hypot(centre[0] - b.seats[i].centre[0], centre[1] - b.seats[i].centre[1])).toBeLessThan(10);
      expect(Math.abs(tilt - b.seats[i].tilt)).toBeLessThan(1);
    }
  });
});

test('it is a circle in a phone, one oval in most frames, and flatter up to a cap', () => {
  const shapes = [9 / 16, 4 / 3, 16 / 9, 3.5, 6].map((aspect) => laidOut(aspect, 6).radii).map(([x, y]) => x / y);
  expect(shapes).toEqual([1, 1.7, 1.7, 2.3, 2.3].map((shape) => expect.closeTo(shape)));
});

test('every distance keeps its ratio under scale', () => {
  forAll((aspect, count, dealer, share) => {
    const lengthsOf = (scale) => {
      const { radii, card, pot, seats } = laidOut(aspect, count, { dealer }, share, scale);
      return [radii, card, pot, ...seats.flatMap(({ centre, bet }) => [centre, ...bet])]
        .flat()
        .map((length) => length / scale);
    };
    expect(lengthsOf(0.37)).toEqual(lengthsOf(1).map((length) => expect.closeTo(length, 1)));
  });
});

test('no card lies in a reserved band, tilted or not', () => {
  forAll((aspect, count, dealer, share) => {
    const { card, seats } = laidOut(aspect, count, { dealer }, share);
    const room = roomOf(frameOf(aspect), share);
    for (const { centre, tilt } of seats) {
      const [cos, sin] = [Math.cos((tilt * Math.PI) / 180), Math.abs(Math.sin((tilt * Math.PI) / 180))];
      expect(2 * Math.abs(centre[0]) + card[0] * cos + card[1] * sin).toBeLessThanOrEqual(room.width);
      expect(2 * Math.abs(centre[1]) + card[1] * cos + card[0] * sin).toBeLessThanOrEqual(room.height);
    }
  });
});

test("a bet rests on its seat's ray to the pot, at one distance from the card's edge", () => {
  forAll((aspect, count) => {
    const { card, pot, seats } = laidOut(aspect, count);
    for (const {
      centre,
      bet: [edge, rest],
    } of seats) {
      const [toPot, toBet] = [pot, rest].map(([x, y]) => Math.atan2(y - centre[1], x - centre[0]));
      expect(Math.cos(toPot - toBet)).toBeCloseTo(1, 9);
      expect(Math.max(Math.abs(edge[0] - centre[0]) / card[0], Math.abs(edge[1] - centre[1]) / card[1])).toBeCloseTo(
        0.5,
      );
      expect(Math.hypot(rest[0] - edge[0], rest[1] - edge[1]) / card[0]).toBeCloseTo(0.17);
    }
  });
});

test('crowded cards first shrink, then stop at a floor, and only then overlap and tilt', () => {
  const stages = Array.from({ length: 30 }, (_, i) => laidOut(1, 9, { dealer: true }, 0.97 - i * 0.015)).map(
    ({ card, gap, seats }) => {
      const isTilted = seats.some(({ tilt }) => tilt !== 0);
      expect(isTilted).toBe(gap < 0);
      return isTilted ? `overlap at ${Math.round(card[0])}` : card[0] > 162.01 ? 'shrinking' : 'floor';
    },
  );
  expect([...new Set(stages)]).toEqual(['shrinking', 'floor', 'overlap at 162']);
});
