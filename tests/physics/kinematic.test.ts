import { expect, test } from 'vitest';
import { ORIGIN, rotate, toLocal, unturnedAt } from '../../src/core/pose.ts';
import { aboutVertical, onCircle } from '../../src/dice/circle.ts';
import { dieType } from '../../src/dice/types.ts';
import { coreInWorld, makeBody } from '../../src/physics/body.ts';
import { distanceTo } from '../../src/physics/clearance.ts';
import { loadEngine } from '../../src/physics/engine.ts';
import { lastSample, POSE_RATE, restPose } from '../../src/physics/motion.ts';
import { simulate } from '../../src/physics/simulate.ts';
import { gainsEnergy } from '../../src/physics/simulated-toss.ts';

const engine = await loadEngine();
const DESK = { surface: 'wood', friction: 0.25, bounce: 0.6, obstacles: [] };
const cube = makeBody(dieType('d6').solid, 1.6, 0.1);

const lying = (...places) =>
  new Map(places.map((at, die) => [die, { body: cube, pose: unturnedAt(at), velocity: [0, 0, 0], spin: [0, 0, 0] }]));
const box = (half, pose, name) => ({ shape: { type: 'box', half }, pose, surface: 'leather', name });

/** Waits for 5 s, longer than a toss may otherwise last, and then moves 5 cm along x at 40 cm/s. */
const WAIT = 5 * POSE_RATE;
const bat = {
  colliders: [box([1, 2, 3], ORIGIN, 'bat')],
  poseAt: (sample) => unturnedAt([-5.8 + (40 * Math.max(0, sample - WAIT)) / POSE_RATE, 1, 0]),
  until: WAIT + 30,
  bounce: 0.5,
};

test('a moving solid knocks a die that lay still, at its own speed, and only in its own toss', async () => {
  const launches = lying([0, 0.8, 0]);
  const [hit, spared, alike] = await simulate(engine, DESK, [
    { launches, solids: [bat] },
    { launches },
    { launches, solids: [bat] },
  ]);
  const knock = hit.knocks.find(({ name }) => name === 'bat');
  expect(knock.against).toBe('leather');
  expect(Math.abs(knock.sample - (WAIT + 24))).toBeLessThan(2);
  expect(knock.speed / (40 * 1.5)).toBeCloseTo(1, 0.7);
  expect(restPose(hit.flights[0]).position[0]).toBeGreaterThan(3);
  expect(restPose(alike.flights[0]).position[0]).toBeGreaterThan(3);
  expect([hit.unsettled, gainsEnergy(hit)]).toEqual([0, false]);
  expect(lastSample(spared)).toBeLessThan(5);
});

test('dice rattle in a shaken cup of staves, stay inside it, and do the same again', async () => {
  const staves = Array.from({ length: 12 }, (_, i) => {
    const rotation = aboutVertical(i / 12);
    return box([1, 6, 1.4], { position: rotate(rotation, [4, 6, 0]), rotation }, 'cup');
  });
  const cup = {
    colliders: [box([5, 1, 5], unturnedAt([0, -1, 0]), 'cup'), ...staves],
    poseAt: (sample) => unturnedAt([2 * onCircle(((5 * sample) / POSE_RATE) % 1)[0], 5, 0]),
    until: POSE_RATE,
  };
  const [x] = cup.poseAt(0).position;
  const toss = { launches: lying([x - 1, 5.8, 0], [x + 1, 5.8, 0.5]), solids: [cup], release: POSE_RATE };
  const [take] = await simulate(engine, DESK, [toss]);
  expect(take.knocks.filter(({ name }) => name === 'cup').length).toBeGreaterThan(10);
  const gaps = take.flights.flatMap(({ poses }) =>
    poses.flatMap((pose, sample) => {
      const corners = coreInWorld(cube, pose).map((at) => toLocal(cup.poseAt(Math.min(sample, cup.until)), at));
      return Math.min(...corners.flatMap((corner) => cup.colliders.map((part) => distanceTo(part, corner))));
    }),
  );
  expect(Math.min(...gaps) - cube.edgeRadius).toBeGreaterThan(-0.05);
  for (const flight of take.flights) expect(restPose(flight).position[1]).toBeCloseTo(5.8, 1);
  expect(await simulate(engine, DESK, [toss])).toEqual([take]);
});
