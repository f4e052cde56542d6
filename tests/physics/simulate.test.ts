import { expect, test } from 'vitest';
import { normalized } from '../../src/core/pose.ts';
import { between, stream } from '../../src/core/random.ts';
import { dieType, longD4, STANDARD_IDS } from '../../src/dice/types.ts';
import { makeBody } from '../../src/physics/body.ts';
import { avoids, covers } from '../../src/physics/clearance.ts';
import { loadEngine } from '../../src/physics/engine.ts';
import { POSE_RATE, restPose } from '../../src/physics/motion.ts';
import { simulate } from '../../src/physics/simulate.ts';
import { isInside, scaleToFit, trayOf } from '../../src/physics/tray.ts';
import { block } from '../support/throws.ts';

const engine = await loadEngine();
const DESK = { surface: 'wood', friction: 0.25, bounce: 0.6, obstacles: [] };

/** As a fraction of the energy thrown. */
const SOLVER_ERROR = 0.005;

const bodyOf = (type, material = {}) => makeBody(type.solid, type.sizeMm / 10, 0.04, material);
const randomVector = (random, most) => [0, 1, 2].map(() => between(random, -most, most));
const still = (body, position) => ({
  body,
  pose: { position, rotation: [0, 0, 0, 1] },
  velocity: [0, 0, 0],
  spin: [0, 0, 0],
});
const tossOf = (...launches) => ({ launches: new Map(launches.entries()) });
const heightsOf = ({ flights }) => flights[0].poses.map(({ position }) => position[1]);

function randomLaunch(random, body, speed = 40) {
  const pose = { position: [0, 6, 0], rotation: normalized([...randomVector(random, 1), random()]) };
  return { body, pose, velocity: randomVector(random, speed), spin: randomVector(random, 45) };
}

const randomTosses = (body, speed?) => {
  const random = stream('test', 'tosses');
  return Array.from({ length: 12 }, () => tossOf(randomLaunch(random, body, speed)));
};

test.each([...STANDARD_IDS.map(dieType), longD4()])('no contact adds energy to a $id ($solid.name)', async (type) => {
  for (const { energyGain } of await simulate(engine, DESK, randomTosses(bodyOf(type))))
    expect(energyGain).toBeLessThan(SOLVER_ERROR);
});

test('a desk that does add energy is caught', async () => {
  const cube = bodyOf(dieType('d6'));
  const [take] = await simulate(engine, { ...DESK, bounce: 1.5 }, [tossOf(still(cube, [0, 6, 0]))]);
  expect(take.energyGain).toBeGreaterThan(0.02);
});

test('a die falls on the exact parabola, and its first knock is where and as hard as that says', async () => {
  const [take] = await simulate(engine, DESK, [tossOf(still(bodyOf(dieType('d6')), [0, 10.8, 0]))]);
  expect(heightsOf(take)[24]).toBeCloseTo(10.8 - (981 * 0.1 ** 2) / 2, 1);
  const [first] = take.knocks;
  expect(first.against).toBe('wood');
  expect(Math.abs(first.sample - Math.sqrt(20 / 981) * POSE_RATE)).toBeLessThan(1.5);
  expect(first.speed / (Math.sqrt(2 * 981 * 10) * 1.6)).toBeCloseTo(1, 0.7);
});

/** The fraction of its speed that a cube keeps when it is dropped flat. */
async function reboundOf(arena, material = {}) {
  const [take] = await simulate(engine, arena, [tossOf(still(bodyOf(dieType('d6'), material), [0, 5.8, 0]))]);
  return Math.sqrt((Math.max(...heightsOf(take).slice(take.knocks[0].sample)) - 0.8) / 5);
}

test.each([0.3, 0.5, 0.8])('a drop rebounds at a bounce of %f', async (bounce) => {
  expect(Math.abs((await reboundOf({ ...DESK, bounce })) - bounce)).toBeLessThan(0.03);
});

test("a package die's own restitution, friction and density count", async () => {
  expect(await reboundOf(DESK, { restitution: 0.1 })).toBeLessThan(0.6 * (await reboundOf(DESK)));
  const slide = async (material, other?) => {
    const pushed = { ...still(bodyOf(dieType('d6'), material), [0, 0.8, 0]), velocity: [40, 0, 0] };
    const toss = other ? tossOf(pushed, still(bodyOf(dieType('d6'), other), [2, 0.8, 0])) : tossOf(pushed);
    return restPose((await simulate(engine, DESK, [toss]))[0].flights[0]).position[0];
  };
  expect(await slide({ friction: 0.1 })).toBeGreaterThan(1.5 * (await slide({})));
  expect(await slide({ density: 8 }, { density: 0.5 })).toBeGreaterThan(
    (await slide({ density: 0.5 }, { density: 8 })) + 1,
  );
});

test('a die at rest makes no knocks', async () => {
  expect((await simulate(engine, DESK, [tossOf(still(bodyOf(dieType('d6')), [0, 0.8, 0]))]))[0].knocks).toEqual([]);
});

test('a die bounces back off a prop and off a resting die, which stays put', async () => {
  const cube = bodyOf(dieType('d6'));
  const pushed = tossOf({ ...still(cube, [0, 0.8, 0]), velocity: [80, 0, 0] });
  const wall = { ...block([0.5, 3, 5], [3, 0]), surface: 'stone' };
  const [offProp] = await simulate(engine, { ...DESK, obstacles: [wall] }, [pushed]);
  const [offDie] = await simulate(engine, DESK, [{ ...pushed, resting: new Map([[7, still(cube, [3.3, 0.8, 0])]]) }]);
  expect([offProp.hitsProp, offProp.knocks[0].against, offDie.knocks[0].against]).toEqual([true, 'stone', 7]);
  for (const { flights } of [offProp, offDie]) {
    expect(Math.max(...flights[0].poses.map(({ position }) => position[0]))).toBeLessThan(1.75);
  }
});

test('a stacked die is not settled', async () => {
  const cube = bodyOf(dieType('d6'));
  const [take] = await simulate(engine, DESK, [tossOf(still(cube, [0, 0.8, 0]), still(cube, [0, 2.4, 0]))]);
  expect(take.unsettled).toBe(1);
});

test('no throw, however hard, gets out of the tray, and hits above its rim are counted', async () => {
  const tray = trayOf(0.45, false);
  const takes = await simulate(engine, { ...DESK, bounce: 0.6, tray }, randomTosses(bodyOf(dieType('d4')), 2000));
  for (const { flights } of takes)
    expect(flights[0].poses.every(({ position }) => isInside(tray, position))).toBe(true);
  expect(takes.filter(({ unseenBounces }) => unseenBounces > 0).length).toBeGreaterThan(6);
});

test('the capacity rule shrinks dice to cover 30 % of the floor, down to 0.4', () => {
  const scaleOf = (count) => scaleToFit(trayOf(0.45, false), Array(count).fill(0.8 * Math.sqrt(3)))?.toFixed(2);
  expect([8, 20, 60, 80, 81].map(scaleOf)).toEqual(['1.00', '0.80', '0.46', '0.40', undefined]);
  expect([trayOf(0.1, false).half, trayOf(1, true).half]).toEqual([
    [expect.closeTo(4.8), 12],
    [12, 9],
  ]);
});

test('a flight avoids only what its sphere never touches', () => {
  const poses = [-4, -2, 0, 2, 4].map((x) => ({ position: [x, 1, 0] }));
  expect([1.9, 2.1].map((z) => avoids({ poses }, 1, block([1, 1, 1], [0, z])))).toEqual([false, true]);
});

test('a cube covers what lies behind it, and not the top of its neighbour', () => {
  const cube = still(bodyOf(dieType('d6')), [0, 0.8, 0]);
  const points = [
    [0, 0.8, -1],
    [0, 1.6, -1.7],
    [2, 0.8, -1],
  ];
  expect(points.map((point) => covers(cube, [0, 6, 10], point))).toEqual([true, false, false]);
});
