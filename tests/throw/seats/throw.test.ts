import { expect, test } from 'vitest';
import { safeZone } from '../../../src/camera/safe-zone.ts';
import { project } from '../../../src/core/camera.ts';
import { distance } from '../../../src/core/vector.ts';
import { sceneSchema } from '../../../src/scene/schema/scene.ts';
import { collidersOf } from '../../../src/throw/seats/furniture.ts';
import { compiledFilm, compiledThrow } from '../../support/compile.ts';
import { deepestSinking, highestMarks, outlineOf, restOf } from '../../support/throws.ts';

const seatsOf = (count, more = {}) => Array.from({ length: count }, (_, i) => ({ name: `Seat ${i + 1}`, ...more }));
const sceneOf = (keys) => sceneSchema.parse({ seed: 'test', ...keys });

test.each([
  [2, 'turn', '1080x1920', { roll: '3d6!' }],
  [9, 'together', '1080x1920', { chips: 100, bet: 10 }],
  [5, 'together', '1920x1080', { roll: '2d20kh1+1d4' }],
])('%i seats that throw in %s at %s rest on the felt, each by its own card', async (count, order, size, more) => {
  const scene = sceneOf({ seat: seatsOf(count, more), seating: { order, dealer: true }, film: { size } });
  const action = await compiledThrow(scene);
  const { report, dice, seating } = action;
  const { poses, camera } = restOf(action);
  expect(action.warnings).toEqual([]);
  expect(dice.map((die, i) => highestMarks(die, poses[i])[0].label)).toEqual(report.dice.map(({ label }) => label));
  expect(action.drawings.every((drawing) => drawing.poses.every(Boolean))).toBe(true);
  expect(
    deepestSinking(
      action,
      collidersOf(seating.furniture).filter(({ shape }) => shape.type === 'box'),
    ),
  ).toBeLessThan(0.1);

  const safe = safeZone(scene);
  const isSafe = ([x, y]) => x > safe.x && x < safe.x + safe.width && y > safe.y && y < safe.y + safe.height;
  const { half, seats } = seating.furniture;
  for (const [i, seat] of report.seats.entries()) {
    expect(isSafe(seat.place)).toBe(true);
    for (const { position } of seat.dice.map((die) => poses[die])) {
      expect(Math.max(Math.abs(position[0]) / half[0], Math.abs(position[2]) / half[1])).toBeLessThan(1);
      expect(isSafe(project(camera, scene.film.size, position))).toBe(true);
      const toSeats = seats.map(({ spots }) => Math.min(...spots.map((spot) => distance(position, spot))));
      expect(toSeats.indexOf(Math.min(...toSeats))).toBe(i);
    }
  }
  const rests = new Set(report.seats.map(({ restTime }) => restTime));
  expect(rests.size).toBe(order === 'turn' ? count : 1);
});

test.each([
  [2, '1080x1920', 0.2, 0.19],
  [3, '1080x1920', 0.2, 0.19],
  [4, '1080x1920', 0.2, 0.19],
  [6, '1080x1920', 0.15, 0.19],
  [9, '1080x1920', 0.12, 0.15],
  [6, '1080x1080', 0.15, 0.19],
  [6, '1920x1080', 0.1, 0.12],
])('with %i seats at %s a d20 spans %f of the width, and lies by its card', async (count, size, die, card) => {
  const scene = sceneOf({ seat: seatsOf(count), seating: { order: 'together' }, film: { size } });
  const action = await compiledThrow(scene);
  const { poses, camera } = restOf(action);
  const frame = scene.film.size;
  const { furniture } = action.seating;
  const outlines = action.dice.map((one, i) => outlineOf(one, poses[i], camera, frame));
  const widths = outlines.map(({ left, right }) => (right - left) / frame.width);
  expect(widths.reduce((a, b) => a + b) / count).toBeGreaterThan(die);
  const [left, right] = [-0.5, 0.5].map((side) => project(camera, frame, [side * furniture.card[0], 0, 0])[0]);
  expect((right - left) / frame.width).toBeGreaterThan(card);
  for (const [i, { dice }] of action.report.seats.entries()) {
    const toCards = furniture.seats.map((seat) => distance(poses[dice[0]].position, seat.card.position));
    expect(toCards.indexOf(Math.min(...toCards))).toBe(i);
  }
  expect(action.warnings).toEqual([]);
});

test('each total appears as its dice rest, and the winner is marked at the end', async () => {
  const seat = [{ name: 'Ana', roll: '1d20+2', bet: 5 }, { name: 'Жора', roll: '2d6' }, { name: 'Cy' }];
  const { film } = await compiledFilm(
    sceneOf({ seat, result: [9, 6, 6, 3], stage: { bare: true }, film: { size: '108x192' } }),
  );
  const { seats, total } = film.report;
  expect(seats.map((one) => [one.total, one.winner])).toEqual([
    [11, false],
    [12, true],
    [3, false],
  ]);
  expect([total, seats[1].angle]).toEqual([12, expect.closeTo(0)]);

  const posesAt = (time) =>
    film.setups[film.drawings[Math.min(Math.ceil(time * 12), film.drawings.length - 1)].setup].poses;
  const moversOf = (file) =>
    [...film.movers.keys()].filter((mover) => film.movers[mover].shader.file === `objects/seats/${file}.glsl`);
  // Each seat has a card with its name and one with its total, and the winner a third.
  const cardsAt = (time) =>
    moversOf('card')
      .map((mover) => (posesAt(time)[mover] ? 'x' : '.'))
      .join('')
      .replace(/(..)(...)/, '$1 $2 ');
  expect([0, seats[0].restTime, seats[1].restTime, 99].map(cardsAt)).toEqual([
    'x. x.. x.',
    '.x x.. x.',
    '.x .x. x.',
    '.x ..x .x',
  ]);
  const [bet] = moversOf('chips');
  const [from, to] = [0, 99].map((time) => posesAt(time)[bet].position[2]);
  expect(to).toBeGreaterThan(from + 0.2);
});

test('the lowest total can win, and a tie marks both', async () => {
  const action = await compiledThrow(
    sceneOf({ roll: '1d4', seat: seatsOf(3), seating: { wins: 'lowest' }, result: [1, 4, 1] }),
  );
  expect([action.roll, ...action.report.seats.map(({ winner }) => winner)]).toEqual([
    'Seat 1 and Seat 3 tie',
    true,
    false,
    true,
  ]);
});

test.each([
  [{ seat: seatsOf(1) }, /2 to 9/],
  [{ seat: seatsOf(10) }, /2 to 9/],
  [{ seat: seatsOf(2, { roll: '1d9' }) }, /no solid for a d9/],
  [{ seat: seatsOf(3, { roll: '40d6' }) }, /120 dice/],
  [{ seat: seatsOf(2), table: {} }, /table does not apply/],
  [{ seat: seatsOf(2), total: 5 }, /total does not apply/],
  [{ roll: '1d6', seating: {} }, /Add 2 to 9/],
])('%j is refused', async (keys, message) => {
  await expect(async () => compiledThrow(sceneOf(keys))).rejects.toThrow(message);
});
