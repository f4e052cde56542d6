import { describe, expect, test } from 'vitest';
import { project } from '../../src/core/camera.ts';
import { centroid } from '../../src/core/places.ts';
import { compose, toWorld } from '../../src/core/pose.ts';
import { cross, distance, scale, subtract } from '../../src/core/vector.ts';
import {
  block,
  deepestSinking,
  FELT_TRAY,
  faultsOf,
  groupWidthOf,
  highestMarks,
  restOf,
  thrown,
  turnsOf,
} from '../support/throws.ts';

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const shown = (action) => action.dice.map((die, i) => highestMarks(die, restOf(action).poses[i])[0].label);
const movesOf = ({ drawings }) => drawings.map(({ poses }) => poses.map((pose) => pose?.position));

const pair = await thrown({ roll: '1d20+1d6' });

describe('every value lands on top', () => {
  test.each([
    ['2d2+3d3+4d4+6d6+3dF', [1, 2, ...upTo(3), ...upTo(4), ...upTo(6), -1, 0, 1], '1 2 1 2 3 1 2 3 4 1 2 3 4 5 6 −  +'],
    ['8d8+12d12', [...upTo(8), ...upTo(12)], [...upTo(8), ...upTo(12)].join(' ')],
    ['18d18', upTo(18), upTo(18).join(' ')],
    ['20d20', upTo(20), upTo(20).join(' ')],
    [
      '1d10+10d100',
      [10, 100, 11, 22, 33, 44, 55, 66, 77, 88, 99],
      '0 00 0 10 1 20 2 30 3 40 4 50 5 60 6 70 7 80 8 90 9',
    ],
  ])('%s', async (roll, result, labels) => {
    const action = await thrown({ roll, result });
    expect(shown(action).join(' ')).toBe(labels);
    expect(action.report.dice.reduce((sum, { value }) => sum + value, 0)).toBe(
      roll.includes('d100') ? 505 : action.report.total,
    );
    expect([...faultsOf(action), ...action.warnings]).toEqual([]);
  });

  test('the long d4', async () => {
    const action = await thrown({ roll: '4d4@1,2,3,4', dice: { d4_shape: 'long' } });
    expect([action.dice[0].type.solid.name, ...shown(action)]).toEqual([
      'elongated-square-bipyramid',
      '1',
      '2',
      '3',
      '4',
    ]);
    expect(faultsOf(action)).toEqual([]);
  });
});

test('the checks of a throw catch one that is wrong', () => {
  const spoiled = (change) =>
    faultsOf({ ...pair, drawings: pair.drawings.map((drawing) => ({ ...drawing, poses: change(drawing.poses) })) });
  const turned = (by) => (poses) => poses.map((pose) => pose && { ...pose, rotation: compose(by, pose.rotation) });
  expect(faultsOf(pair)).toEqual([]);
  expect(spoiled(turned([1, 0, 0, 0]))).toContain('shows another value');
  expect(spoiled(turned([0.02, 0, 0, 0.9998]))).toContain('cocked');
  expect(spoiled(([first]) => [first, first])).toEqual(expect.arrayContaining(['hidden', 'sinks into something']));
  expect(faultsOf({ ...pair, scene: { ...pair.scene, throw: { start: 0.5 } } })).toContain('pops into view');
  const low = pair.drawings.map((drawing) => ({ ...drawing, camera: pair.shot.camera }));
  expect(faultsOf({ ...pair, drawings: low })).toContain('shows a larger face');
});

test('a forced result moves no outline', async () => {
  const forced = await thrown({ roll: '1d20+1d6', total: pair.report.total === 2 ? 26 : 2 });
  expect(shown(forced)).not.toEqual(shown(pair));
  expect(forced.report.posesHash).toBe(pair.report.posesHash);
  const cornersOf = ({ dice, drawings }, drawing, die) =>
    dice[die].type.solid.vertices.map((vertex) => toWorld(drawings[drawing].poses[die], scale(vertex, dice[die].size)));
  for (const [drawing, { poses, camera }] of pair.drawings.entries()) {
    expect(forced.drawings[drawing].camera).toEqual(camera);
    for (const die of [0, 1].filter((i) => poses[i])) {
      const free = cornersOf(pair, drawing, die);
      for (const corner of cornersOf(forced, drawing, die)) {
        expect(Math.min(...free.map((other) => distance(corner, other)))).toBeLessThan(1e-9);
      }
    }
  }
});

test('a seed gives one motion at any size, rate, quality, pace or colour, and another seed gives another', async () => {
  const film = { size: '108x192', fps: 60, hold: 1, quality: 'draft' };
  const other = await thrown({
    roll: '1d20+1d6',
    film,
    throw: { roll_time: 5 },
    dice: { color: '#ff0000' },
    caption: false,
  });
  expect(other.report.posesHash).toBe(pair.report.posesHash);
  expect(other.drawings[120].poses).toEqual(pair.drawings[12].poses);
  expect((await thrown({ roll: '1d20+1d6', seed: 'other' })).report.posesHash).not.toBe(pair.report.posesHash);
});

describe('time', () => {
  test.each([
    [{ roll_time: 0.4 }, 0.4, 96],
    [{ roll_time: 8, start: 1 }, 9, 252],
  ])('with %j the last die stops at %f s, and the clip has %i frames', async (keys, rest, frames) => {
    const action = await thrown({ roll: '1d12', throw: keys });
    expect([action.restTime, action.report.restTime, action.frames]).toEqual([rest, rest, frames]);
    const isAtRest = action.drawings.map(({ poses }) => JSON.stringify(poses) === JSON.stringify(restOf(action).poses));
    expect(isAtRest).toEqual(action.drawings.map(({ time }) => time >= rest));
    expect(action.drawings.filter(({ time }) => time < (keys.start ?? 0) - 0.1).some(({ poses }) => poses[0])).toBe(
      false,
    );
    expect(faultsOf(action)).toEqual([]);
  });

  test('a short clip shortens the usual roll, and refuses a roll time that it cannot hold', async () => {
    expect(await thrown({ roll: '1d4', film: { duration: 2 } })).toMatchObject({ restTime: 1.25, frames: 48 });
    await expect(thrown({ roll: '1d4', film: { duration: 2 }, throw: { roll_time: 2 } })).rejects.toThrow(
      /duration 2.05 or more/,
    );
  });

  test('the dice turn over more than once, and are still moving near the end', () => {
    for (const die of [0, 1]) expect(turnsOf(pair, die)).toBeGreaterThan(1.5);
    const [late, rest] = [movesOf(pair)[26], movesOf(pair)[30]];
    expect(Math.max(...late.map((position, die) => distance(position, rest[die])))).toBeGreaterThan(0.005);
  });

  test('each impact falls within the roll, where a die touches something', () => {
    expect(pair.impacts.length).toBeGreaterThan(8);
    for (const { time, die, against, position } of pair.impacts) {
      expect(time > 0 && time <= 2.5).toBe(true);
      const { type, size } = pair.dice[die];
      if (against === 'wood') expect(position[1]).toBeLessThan(type.solid.circumradius * size + 0.25);
      expect(distance(position, pair.drawings[Math.round(time * 12)].poses[die].position)).toBeLessThan(1);
    }
  });
});

describe('the launcher', () => {
  test.each([
    ['back', ([, , z]) => z < -1],
    ['front', ([, , z]) => z > 1],
    ['left', ([x]) => x < -2],
    ['right', ([x]) => x > 2],
    ['drop', ([, y]) => y > 3.5],
  ])('throws from %s', async (from, isFromThere) => {
    const action = await thrown({ roll: '1d20', throw: { from, start: 0.25 } });
    const way = movesOf(action).flatMap(([position]) => (position ? [position] : []));
    expect(isFromThere(subtract(way[0], way.at(-1)))).toBe(true);
    expect([...faultsOf(action), ...action.warnings]).toEqual([]);
  });

  test('spins and bounces as asked', async () => {
    const tame = await thrown({ roll: '1d20', throw: { spin: 0.2, bounce: 0.1 }, film: { fps: 120, hold: 1 } });
    const wild = await thrown({ roll: '1d20', throw: { spin: 2, bounce: 0.8 }, film: { fps: 120, hold: 1 } });
    expect(turnsOf(wild, 0)).toBeGreaterThan(2 * turnsOf(tame, 0));
    const highestHop = (action) =>
      Math.max(
        ...action.drawings.filter(({ time }) => time > action.impacts[0].time).map(({ poses }) => poses[0].position[1]),
      );
    expect(highestHop(wild)).toBeGreaterThan(highestHop(tame) + 0.4);
  });
});

describe("the scene's own props", () => {
  test('are knocked against, and never passed through', async () => {
    const obstacles = [{ ...block([1, 2, 6], [-2.5, 0]), surface: 'stone' }];
    const seeds = ['a', 'b', 'c', 'd', 'e'];
    const actions = await Promise.all(
      seeds.map((seed) => thrown({ roll: '1d20', seed, throw: { from: 'right' } }, { obstacles })),
    );
    expect(actions.flatMap(({ impacts }) => impacts).some(({ against }) => against === 'stone')).toBe(true);
    expect(actions.flatMap((action) => faultsOf(action, obstacles))).toEqual([]);
    expect(deepestSinking(pair, [block([3, 2, 3], [0, 0])])).toBeGreaterThan(0.5);
  });

  test('carry the dice when they lie flat', async () => {
    const action = await thrown({ roll: '1d6' }, { obstacles: [block([15, 0.1, 15], [0, 0])] });
    expect(restOf(action).poses[0].position[1]).toBeCloseTo(0.8 + 0.2, 1.7);
    expect(action.warnings).toEqual([]);
  });
});

describe('the dice show the rules', () => {
  test('an explosion brings further throws that leave the resting dice alone, and the clip grows', async () => {
    const action = await thrown({ roll: '2d6!@6,2,6,3' });
    expect(action.report.dice.map((die) => die.throw)).toEqual([0, 0, 1, 2]);
    expect(action.drawings[30].poses).toEqual([...restOf(action).poses.slice(0, 2), null, null]);
    expect(action.frames / 24).toBeGreaterThanOrEqual(action.restTime + 1.5);
    expect(action.restTime).toBeGreaterThan(6);
    expect([...faultsOf(action), ...action.warnings]).toEqual([]);
  });

  test.each([
    ['4d6dl1@5,1,4,3', 1],
    ['1d20 adv @4,17', 0],
  ])('in %s die %i slides well aside and dims', async (roll, dropped) => {
    const action = await thrown({ roll });
    const [landed, rest] = [action.drawings.findLast(({ time }) => time < action.restTime - 0.7), restOf(action)];
    expect(action.report.dice.map(({ kept }) => kept)).toEqual(action.dice.map((_, die) => die !== dropped));
    const moved = rest.poses.map(({ position }, die) => distance(position, landed.poses[die].position) > 0.4);
    expect(moved).toEqual(action.dice.map((_, die) => die === dropped));
    const gap = ({ poses }) =>
      Math.min(...poses.toSpliced(dropped, 1).map(({ position }) => distance(position, poses[dropped].position)));
    expect(gap(rest)).toBeGreaterThan(
      Math.max(gap(landed), 2.2 * action.dice[0].type.solid.circumradius * action.dice[0].size),
    );
    expect(rest.dimming).toEqual(action.dice.map((_, die) => Number(die === dropped)));
    expect(landed.dimming).toBeUndefined();
    expect(faultsOf(action)).toEqual([]);
  });

  test.each(['fresh12', 'a', 'b', 'c'])('with seed %s it ends outside the triangle of the kept dice', async (seed) => {
    const action = await thrown({ roll: '4d6dl1', seed });
    const places = restOf(action).poses.map(({ position }) => position);
    const kept = places.filter((_, die) => action.report.dice[die].kept);
    const isInside = (point) =>
      new Set(kept.map((from, i) => cross(subtract(kept[(i + 1) % 3], from), subtract(point, from))[1] > 0)).size === 1;
    expect(isInside(places.find((place) => !kept.includes(place)))).toBe(false);
    expect(isInside(centroid(kept))).toBe(true);
  });
});

describe('a rerolled die', () => {
  const onTable = ({ poses }) => poses.filter(Boolean).length;

  test.each([
    ['2d10r1@1,4,7', {}, 2],
    ['1d6rr<3@1,2,5', {}, 1],
    ['d100r<50@7,80', {}, 2],
    ['2d6r1@1,1,2,3', FELT_TRAY, 2],
  ])('of %s is taken up and thrown again, and every throw is reported', async (roll, options, count) => {
    const action = await thrown({ roll }, options);
    expect([Math.max(...action.drawings.map(onTable)), onTable(restOf(action))]).toEqual([count, count]);
    expect(action.report.dice.filter(({ kept }) => kept)).toHaveLength(count);
    expect(action.report.dice.length).toBeGreaterThan(count);
    const heights = action.drawings.flatMap(({ poses, time }) => (time > 2.5 && poses[0] ? poses[0].position[1] : []));
    expect(heights.at(-1)).toBeGreaterThan(heights[0] + 1);
    expect([...faultsOf(action), ...action.warnings]).toEqual([]);
  });
});

describe('a real throw', () => {
  const seeds = (count, roll) => Promise.all(upTo(count).map((seed) => thrown({ roll, seed: String(seed) })));
  const knocks = (action) => action.report.impacts.some(({ against }) => against === 'die');

  test('has its dice knock together, and no two share a motion', async () => {
    expect((await seeds(6, '2d6')).filter(knocks).length).toBeGreaterThanOrEqual(3);
    for (const action of await seeds(2, '8d6')) {
      expect(knocks(action)).toBe(true);
      expect(new Set(action.dice.map((_, die) => turnsOf(action, die).toFixed(6))).size).toBe(8);
    }
    expect(knocks(await thrown({ roll: '1d6' }))).toBe(false);
  });

  test.each([
    ['2d6', 5.3],
    ['d4+d6+d8+d100+d12+d20', 9],
    ['20d6', 13.5],
  ])('leaves %s within a circle of %f cm', async (roll, width) => {
    expect(groupWidthOf(await thrown({ roll }))).toBeLessThan(width);
  });

  test('opens on dice in the air, unless they must come in from outside', async () => {
    const inTheAir = ({ drawings: [{ poses, camera }], shot }) =>
      poses.filter((pose) => {
        const [x, y] = pose ? project(camera, shot.frame, pose.position) : [];
        return x > 0 && x < shot.frame.width && y > 0.13 * shot.frame.height && pose.position[1] > 1.6;
      }).length;
    expect(inTheAir(pair)).toBe(2);
    for (const keys of [{ throw: { start: 0.5 } }, { film: { loop: true } }, { table: { look: 'none' } }]) {
      expect(inTheAir(await thrown({ roll: '1d20', ...keys }))).toBe(0);
    }
  });
});

test("faceBox is in the film's own pixels", async () => {
  const action = await thrown({ roll: '1d6', film: { size: '540x960' } });
  const { camera, poses } = restOf(action);
  const corners = action.dice[0].type.solid.vertices.map((vertex) => toWorld(poses[0], scale(vertex, 1.6)));
  const top = corners.filter(([, y]) => y > 1).map((corner) => project(camera, action.scene.film.size, corner));
  const [xs, ys] = [0, 1].map((axis) => top.map((point) => point[axis]));
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)];
  for (const [i, side] of action.report.dice[0].faceBox.entries()) expect(Math.abs(side - box[i])).toBeLessThan(2);
});

test('a die that is wedged level between its neighbours, above the felt, is not left there', async () => {
  expect([...faultsOf(await thrown({ roll: '20d20', seed: '20d20 19' }, FELT_TRAY))]).toEqual([]);
});
