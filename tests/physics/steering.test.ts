import { expect, test } from 'vitest';
import { centroid, levelDistance } from '../../src/core/places.ts';
import { normalized } from '../../src/core/pose.ts';
import { between, stream } from '../../src/core/random.ts';
import { dieType } from '../../src/dice/types.ts';
import { makeBody } from '../../src/physics/body.ts';
import { loadEngine } from '../../src/physics/engine.ts';
import { restPose } from '../../src/physics/motion.ts';
import { simulate } from '../../src/physics/simulate.ts';

const engine = await loadEngine();
const DESK = { surface: 'wood', friction: 0.25, bounce: 0.6, obstacles: [] };
const body = makeBody(dieType('d6').solid, 1.6, 0.27);

/** Eight tosses of three cubes, the same each time. */
function takesWith(huddles) {
  const random = stream('test', 'tosses');
  const any = (most) => [0, 1, 2].map(() => between(random, -most, most));
  const launchAt = (x) => ({
    body,
    pose: { position: [x, 4, 0], rotation: normalized([...any(1), random()]) },
    velocity: [between(random, -10, 10), 0, 15],
    spin: any(55),
  });
  const tosses = Array.from({ length: 8 }, () => ({ launches: new Map([-3, 0, 3].map(launchAt).entries()), huddles }));
  return simulate(engine, DESK, tosses);
}

const placesOf = ({ flights }) => flights.map((flight) => restPose(flight).position);
const reachOf = (take, middle = centroid(placesOf(take))) =>
  Math.max(...placesOf(take).map((place) => levelDistance(place, middle)));
const median = (values) => values.toSorted((a, b) => a - b)[values.length / 2];

const free = await takesWith([]);
const huddled = await takesWith([{ dice: [0, 1, 2] }]);

test('a huddle rests close together, and the same dice scatter without one', () => {
  expect(median(huddled.map((take) => reachOf(take)))).toBeLessThan(2.6);
  expect(median(free.map((take) => reachOf(take)))).toBeGreaterThan(4);
});

test('a huddle rests about its goal', async () => {
  const goal = [2, 0, 5];
  const takes = await takesWith([{ dice: [0, 1, 2], goal }]);
  expect(median(takes.map((take) => reachOf(take, goal)))).toBeLessThan(3);
  expect(median(huddled.map((take) => reachOf(take, goal)))).toBeGreaterThan(3);
});

test('nothing steers a die in the air', () => {
  for (const [i, { flights, knocks }] of huddled.entries()) {
    const falling = ({ poses }) => poses.slice(0, knocks[0].sample - 1).flatMap(({ position }) => position);
    const unsteered = free[i].flights.flatMap(falling);
    expect(unsteered.length).toBeGreaterThan(60);
    expect(flights.flatMap(falling)).toEqual(unsteered.map((value) => expect.closeTo(value, 3)));
  }
});
