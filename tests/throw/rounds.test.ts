import { describe, expect, test } from 'vitest';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { throwOnto } from '../../src/throw/plan.ts';
import { cutOffAfterCuts, meanWidthsOf, roundsOf } from '../support/rounds.ts';
import { spoiledResultsOf, thrown } from '../support/throws.ts';

const STEP = 1 / 12;
const secondsOf = (keys) =>
  throwOnto('desk').plan(sceneSchema.parse({ seed: 'test', ...keys }), { obstacles: [] }).frames / 24;
const drawingAt = ({ drawings }, time) => drawings.find((drawing) => drawing.time >= time - 1e-6);

describe('six rounds of a d20', async () => {
  const action = await thrown({ roll: '1d20', round: roundsOf(6) });
  const results = action.restingResults;

  test('each have a tumble and a result as large as a single roll has, which one shot does not', async () => {
    const [single] = meanWidthsOf(await thrown({ roll: '1d20' }));
    expect(action.report.shots).toHaveLength(12);
    expect(Math.min(...meanWidthsOf(action))).toBeGreaterThan(0.95 * single);
    expect([...spoiledResultsOf(action), ...cutOffAfterCuts(action), ...action.warnings]).toEqual([]);
    const oneShot = await thrown({ roll: '1d20', round: roundsOf(2), camera: { move: 'locked' } });
    expect(Math.max(...meanWidthsOf(oneShot))).toBeLessThan(0.95 * single);
  });

  test('share their cameras', () => {
    expect(new Set(action.drawings.map(({ camera }) => camera)).size).toBeLessThanOrEqual(3);
  });

  test('quicken, and hold each result for 0.9 s', () => {
    const rolling = results.map(({ start, restTime }) => restTime - start);
    expect(rolling).toEqual(rolling.toSorted((a, b) => b - a));
    expect(rolling[0]).toBeGreaterThan(1.5 * rolling[5]);
    for (const [i, { start }] of results.slice(1).entries()) expect(start - results[i].restTime).toBeGreaterThan(0.9);
  });

  test('cut from a die at rest to the next in the air, and never show an empty desk', () => {
    for (const [i, { start }] of results.slice(1).entries()) {
      const { restTime, shot } = results[i];
      const before = action.drawings[action.drawings.indexOf(drawingAt(action, start)) - 1];
      expect([before.camera, before.poses]).toEqual([shot.camera, drawingAt(action, restTime).poses]);
      expect(drawingAt(action, start).camera).toBe(action.shot.camera);
      expect(drawingAt(action, start).poses[0].position[1]).toBeGreaterThan(1.3 * before.poses[0].position[1]);
    }
    expect(action.drawings.every(({ poses }) => poses[0])).toBe(true);
  });

  test('the check of the close frame finds a cut that comes too soon', () => {
    const [{ shot }] = results;
    const drawings = action.drawings.map((drawing) =>
      drawing.time < shot.to ? { ...drawing, camera: shot.camera } : drawing,
    );
    expect(cutOffAfterCuts({ ...action, drawings })).not.toEqual([]);
  });
});

test.each([
  ['1d20', 2, 7],
  ['1d20', 6, 15],
  ['4d6dl1', 6, 15],
])('%s in %i rounds takes about %i s', (roll, count, seconds) => {
  expect(Math.abs(secondsOf({ roll, round: roundsOf(count) }) - seconds)).toBeLessThan(1);
});

test('a duration is shared among the rounds, with or without a roll time that nearly fills each share', () => {
  for (const pace of [{}, { roll_time: 2 }])
    expect(secondsOf({ roll: '1d6', round: roundsOf(6), film: { duration: 15 }, throw: pace })).toBe(15);
});

test('a round with a new list rolls for longer, so that the list is read', () => {
  const lists = (other) => [{ choices: [...'abcdef'] }, { choices: [...other] }];
  expect(secondsOf({ round: lists('uvwxyz') }) - secondsOf({ round: lists('abcdef') })).toBeGreaterThan(0.5);
});

test.each([[{}], [{ film: { duration: 9 } }]])(
  'with %j a round moves and cuts alike, whether or not another follows',
  async (keys) => {
    const attackOf = async (result) => {
      const round = [
        { roll: '1d20 vs 10', result: [result] },
        { roll: '3d6', when: 'success' },
      ];
      const { restingResults, drawings } = await thrown({ round, ...keys });
      const [{ restTime, shot }] = restingResults;
      const seen = drawings.slice(0, 36).map(({ camera, poses }) => [camera, poses.find(Boolean).position]);
      return { played: restingResults.length, film: [restTime, shot.from, shot.pullBack, seen] };
    };
    const [miss, hit] = [await attackOf(3), await attackOf(17)];
    expect([miss.played, hit.played]).toEqual([1, 2]);
    expect(miss.film).toEqual(hit.film);
  },
);

test('roll_time, interval and land_at still set the pace', async () => {
  const pace = { roll_time: 1.5, interval: 3, land_at: 2 };
  const { restingResults } = await thrown({ roll: '1d6', round: roundsOf(3), throw: pace });
  expect(restingResults.flatMap(({ start, restTime }) => [start, restTime])).toEqual([0.5, 2, 3.5, 5, 6.5, 8]);
});

test('kept dice stay through every cut, the others are gone at it, and each result shows the whole hand', async () => {
  const round = [{ result: [6, 2, 6] }, { keep: [6, 6], result: [6] }, { keep: [6, 6, 6] }];
  const action = await thrown({ roll: '3d6', round });
  const [first, second] = action.restingResults;
  const { poses: landed } = drawingAt(action, first.restTime);
  const later = action.drawings.filter(({ time }) => time >= first.restTime);
  expect(later.map(({ poses }) => [poses[0], poses[2]])).toEqual(later.map(() => [landed[0], landed[2]]));
  expect(drawingAt(action, second.start - STEP).poses).toEqual(landed);
  expect(drawingAt(action, second.start).poses[1]).not.toEqual(landed[1]);
  // The last round throws nothing, so the film stays on the hand.
  expect(action.report.shots).toHaveLength(4);
  expect([...spoiledResultsOf(action), ...cutOffAfterCuts(action)]).toEqual([]);
});
