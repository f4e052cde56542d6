import { expect, test } from 'vitest';
import { degrees, normalize, subtract } from '../../src/core/vector.ts';
import { cutTo } from '../../src/throw/action.ts';
import { FELT_TRAY, highestMarks, outlineOf, restOf, spoiledResultsOf, thrown } from '../support/throws.ts';

/** At the last frame: the least angle above a result from which it is seen, and the widest die as a share of the width. */
function lastView(action) {
  const { camera, poses } = restOf(action);
  const frame = action.scene.film.size;
  const angles = action.dice.map((die, i) =>
    degrees(Math.asin(normalize(subtract(camera.position, highestMarks(die, poses[i])[0].middle))[1])),
  );
  const widths = action.dice.map((die, i) => outlineOf(die, poses[i], camera, frame)).map((o) => o.right - o.left);
  return { angle: Math.min(...angles), width: Math.max(...widths) / frame.width };
}

const NO_TABLE = { table: { look: 'none' } };
const seat = ['Ana', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));

test.each([
  ['a locked camera', { camera: { move: 'locked' } }, 83, 0.38],
  ['a push', { camera: { move: 'push' } }, 83, 0.38],
  ['no table', NO_TABLE, 83, 0.25],
  ['a corner of the frame', { ...NO_TABLE, throw: { rest_at: [0.75, 0.2] } }, 83, 0.2],
  ['one shot of a tray', { camera: { move: 'locked' } }, 83, 0.27, FELT_TRAY],
  ['one shot of rounds', { round: [{}, {}], camera: { move: 'locked' } }, 78, 0.38],
  ['seats', { seat, seating: { order: 'together' } }, 80, 0.2],
])('with %s a d20 is seen from above, and is large', async (_, keys, angle, width, inputs?) => {
  const action = await thrown({ roll: '1d20', ...keys }, inputs);
  expect(lastView(action).angle).toBeGreaterThan(angle);
  expect(lastView(action).width).toBeGreaterThan(width);
  expect([...spoiledResultsOf(action), ...action.warnings]).toEqual([]);
});

test.each([[{ angle: 36 }], [{ target: [0, 1, 0] }], [{ keys: [{ time: 3, position: [0, 6, 9] }] }]])(
  'a camera that the scene aims with %j stays low',
  async (camera) => {
    expect(lastView(await thrown({ roll: '1d20', camera })).angle).toBeLessThan(45);
  },
);

test('a cube and a d4 are seen from lower down', async () => {
  const angleFor = async (roll) => lastView(await thrown({ roll, camera: { move: 'locked' } })).angle;
  expect(await angleFor('1d6')).toSatisfy((angle) => angle > 58 && angle < 72);
  expect(await angleFor('1d4')).toBeLessThan(52);
});

test('rounds that throw different dice each fill a shot of their own', async () => {
  const action = await thrown({ round: [{ roll: '1d4' }, { roll: '1d20' }] });
  for (const result of action.restingResults)
    expect(lastView({ ...cutTo(action, result), scene: action.scene }).width).toBeGreaterThan(0.4);
  expect([...spoiledResultsOf(action), ...action.warnings]).toEqual([]);
});

test('a locked camera holds the largest of them, and the check finds a die that is cut off', async () => {
  const action = await thrown({ round: [{ roll: '1d4' }, { roll: '1d20' }], camera: { move: 'locked' } });
  expect([...spoiledResultsOf(action), ...action.warnings]).toEqual([]);
  const drawings = action.drawings.map((drawing) => ({ ...drawing, camera: { ...drawing.camera, fov: 8 } }));
  expect(spoiledResultsOf({ ...action, drawings })).toContain('cut off');
});
