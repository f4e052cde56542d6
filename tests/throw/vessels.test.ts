import { describe, expect, test } from 'vitest';
import { distance } from '../../src/core/vector.ts';
import { block, faultsOf, highestMarks, restOf, spoiledResultsOf, thrown } from '../support/throws.ts';
import { deepestInVessel, toVessel, vesselFaults } from '../support/vessels.ts';

const valuesOf = ({ report }) => report.dice.map(({ value }) => value);
const placesOf = ({ drawings }) =>
  drawings.map(({ poses, holder, camera }) => [poses.map((pose) => pose?.position), holder, camera]);

describe.each(['cup', 'tower'])('from a %s', async (by) => {
  const from = (keys, options = {}) => thrown({ roll: '1d20', ...keys, throw: { by, ...keys.throw } }, options);
  const usual = await from({ roll: '2d6' });

  test('dice come out, read well, are heard in it, and have the results of a toss', async () => {
    expect([...faultsOf(usual), ...vesselFaults(usual), ...usual.warnings]).toEqual([]);
    expect(usual.report.shots).toHaveLength(3);
    const [leadIn] = usual.report.shots;
    expect(
      usual.report.impacts.filter(({ time, against }) => time < leadIn.end && against === by).length,
    ).toBeGreaterThan(2);
    expect(usual.restTime - leadIn.end).toBeCloseTo(2.5, 0);
    expect(valuesOf(usual)).toEqual(valuesOf(await thrown({ roll: '2d6' })));
  });

  test('the check finds dice in the walls of a smaller one', () => {
    expect(
      deepestInVessel({ ...usual, vessel: { ...usual.vessel, scale: 0.9 * usual.vessel.scale } }).depth,
    ).toBeGreaterThan(0.05);
  });

  test('a forced result changes only the numerals', async () => {
    const [low, high] = [await from({ result: [1] }), await from({ result: [20] })];
    expect(placesOf(high)).toEqual(placesOf(low));
    expect([low, high].map((one) => highestMarks(one.dice[0], restOf(one).poses[0])[0].label)).toEqual(['1', '20']);
  });

  test('a loop fetches the die in view, and ends on its first drawing', async () => {
    const action = await from({ film: { loop: true, fps: 60, hold: 1 } });
    const places = placesOf(action);
    expect(places.at(-1)).toEqual(places[0]);
    const path = action.drawings.map(({ poses }) => poses[0].position);
    expect(Math.max(...path.slice(1).map((place, i) => distance(place, path[i])))).toBeLessThan(2.5);
    expect(vesselFaults(action)).toEqual([]);
  });

  test('land_at, roll_time, duration and a camera keep their meanings', async () => {
    const camera = { position: [6, 24, 26], target: [0, 2, -3] };
    const action = await from({ camera, throw: { land_at: 3.5, roll_time: 1.5 }, film: { duration: 4.5 } });
    expect([action.restTime, action.frames]).toEqual([3.5, 108]);
    expect(action.drawings.every((drawing) => distance(drawing.camera.position, camera.position) === 0)).toBe(true);
  });

  test('it stands clear of a prop of the scene', async () => {
    const book = block([3, 2, 3], [-2, -9]);
    const action = await from({}, { obstacles: [book] });
    const { vessel, drawings } = action;
    const gaps = drawings.map((drawing) => toVessel({ vessel }, drawing, book.pose.position));
    expect(Math.min(...gaps)).toBeGreaterThan(3);
  });

  test.each([
    [{ roll: '30d6' }, `30 dice don't fit in the ${by}; up to 20 do`],
    [{ table: {} }, 'throw.by needs the open desk'],
    [{ table: { look: 'none' } }, 'throw.by needs the open desk'],
    [{ throw: { from: 'left' } }, 'throw.from is for a toss'],
    [{ throw: { land_at: 1 } }, 'after its lead-in'],
  ])('%j is refused', async (keys, message) => {
    await expect(from(keys)).rejects.toThrow(message);
  });
});

test('only a cup is shaken, for as long as the scene says', async () => {
  await expect(thrown({ roll: '1d6', throw: { shake: 1 } })).rejects.toThrow('throw.shake is for a cup');
  const [short, long] = await Promise.all(
    [0.25, 0.75].map((shake) => thrown({ roll: '1d6', throw: { by: 'cup', shake } })),
  );
  expect(long.restTime - short.restTime).toBeCloseTo(0.5);
});

test('a cup scoops up the dice that are not kept, and leaves the others', async () => {
  const round = [{ result: [6, 2] }, { keep: [6], result: [5] }];
  const action = await thrown({ roll: '2d6', round, throw: { by: 'cup' }, film: { fps: 60, hold: 1 } });
  const [first, second] = action.restingResults;
  const between = action.drawings.filter(({ time }) => time >= first.restTime && time <= second.restTime);
  const [kept, taken] = first.moverIndices;
  expect(new Set(between.map(({ poses }) => `${poses[kept].position}`)).size).toBe(1);
  const { poses, holder } = between.find(({ time }) => time >= second.start);
  expect(distance(poses[taken].position, holder[0].position)).toBeLessThan(3);
  expect(between.every((drawing) => drawing.poses[taken])).toBe(true);
  expect([...vesselFaults(action), ...spoiledResultsOf(action)]).toEqual([]);
});
