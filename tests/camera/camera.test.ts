import { describe, expect, test } from 'vitest';
import { blurRadius, cameraAxes, project } from '../../src/core/camera.ts';
import { degrees, distance } from '../../src/core/vector.ts';
import { FELT_TRAY, faultsOf, outlineOf, restOf, thrown } from '../support/throws.ts';

const pitchOf = (camera) => degrees(Math.asin(-cameraAxes(camera).forward[1]));
const allWrong = (action) => [...faultsOf(action), ...action.warnings];

function widthsOf(action) {
  const { camera, poses } = restOf(action);
  const frame = action.scene.film.size;
  const outlines = action.dice.map((die, i) => outlineOf(die, poses[i], camera, frame));
  return outlines.map(({ left, right }) => (right - left) / frame.width);
}

describe('the cut', () => {
  test('goes from low down to a close-up as the die settles, and holds for 1.3 s of a 4 s clip', async () => {
    const action = await thrown({ roll: '1d20' });
    const [tumble, result, ...more] = action.report.shots;
    expect([tumble.start, tumble.end, result.end, more]).toEqual([0, result.start, 4, []]);
    expect(result.start > 1.3 && result.start < action.restTime).toBe(true);
    const cameras = action.drawings.map(({ time }) =>
      time < result.start - 1e-6 ? action.shot.camera : action.shot.resultCameras[0],
    );
    expect(action.drawings.map(({ camera }) => camera)).toEqual(cameras);
    expect([pitchOf(cameras[0]) < 40, pitchOf(cameras.at(-1)) > 45]).toEqual([true, true]);
    expect(allWrong(action)).toEqual([]);
  });

  test('has five styles in five days, each with a large die, and the far desk behind it', async () => {
    const styles = new Set();
    for (let day = 1; day <= 5; day++) {
      const action = await thrown({ roll: '1d20', seed: `day ${day}` });
      const { camera, poses } = restOf(action);
      const { frame } = action.shot;
      expect(allWrong(action)).toEqual([]);
      expect(widthsOf(action)[0]).toBeGreaterThan(0.52);
      expect(pitchOf(camera) - camera.fov / 2).toBeLessThan(32);
      styles
        .add(camera.fov)
        .add(pitchOf(action.shot.camera).toFixed(1))
        .add(project(camera, frame, poses[0].position)[0]);
    }
    expect(styles.size).toBe(15);
  });

  test('comes sooner in a short clip, as soon as the die is whole in the close frame', async () => {
    const keys = { roll: '1d12', throw: { roll_time: 2.2 } };
    const action = await thrown({ ...keys, film: { duration: 3 } });
    const [, { start, end }] = action.report.shots;
    const before = action.drawings.findLast(({ time }) => time < start - 1e-3);
    const { left, right } = outlineOf(action.dice[0], before.poses[0], restOf(action).camera, action.scene.film.size);
    expect(start).toBeLessThan((await thrown(keys)).report.shots[1].start);
    // The pull back starts on all but 20 pixels of each side.
    expect(end - start >= 1.3 || left < 20 || right > 1060).toBe(true);
  });

  test('shows a d4 from the side, and closes in on the dice in a tray', async () => {
    expect(pitchOf(restOf(await thrown({ roll: '1d4' })).camera)).toBeLessThan(50);
    const inTray = await thrown({ roll: '1d20' }, FELT_TRAY);
    expect(restOf(inTray).camera.focus).toBeLessThan(inTray.shot.camera.focus / 3);
    expect(allWrong(inTray)).toEqual([]);
  });

  test.each([
    [{ camera: { fov: 40 } }, 1],
    [{ camera: { keys: [{ time: 1, fov: 40 }] } }, 1],
    [{ animate: () => ({}) }, 1],
    [{ table: { look: 'none' } }, 1],
    [{ camera: { move: 'cut', fov: 40 } }, 2],
    [{ throw: { repeat: 2 } }, 4],
  ])('with %j the film has %i shots', async (keys, count) => {
    expect((await thrown({ roll: '1d4', ...keys })).report.shots).toHaveLength(count);
  });
});

test('locked, a lone d20 is one close-up from above, with a wide-open lens', async () => {
  const action = await thrown({ roll: '1d20', camera: { move: 'locked' } });
  const { camera } = restOf(action);
  expect(widthsOf(action)[0]).toBeCloseTo(0.4, 1.7);
  expect(pitchOf(camera) >= 83).toBe(true);
  expect((2 * blurRadius(camera, action.scene.film.size, 2.2 * camera.focus)) / 1080).toBeGreaterThan(0.05);
  expect(action.drawings.every((drawing) => drawing.camera === camera)).toBe(true);
});

test.each([
  ['2d6', '1080x1920', 0.25],
  ['20d6', '1080x1920', 0.1],
  ['d4+d6+d8+d10+d12+d20', '1080x1920', 0.15],
  ['1d10', '1920x1080', 0.25],
  ['1d4', '1080x1080', 0.25],
  ['3d8', '1080x1350', 0.16],
  ['12d6', '1920x1080', 0.04],
  ['100d6', '1080x1920', 0.02],
])('%s at %s keeps every promise, each die over %f of the width', async (roll, size, share) => {
  const action = await thrown({ roll, film: { size } });
  expect(allWrong(action)).toEqual([]);
  expect(Math.min(...widthsOf(action))).toBeGreaterThan(share);
});

test("the scene's own safe zone holds the dice", async () => {
  expect(allWrong(await thrown({ roll: '2d8', film: { safe_zone: [0.45, 0.4, 0.05, 0.05] } }))).toEqual([]);
});

describe('a moving camera', () => {
  const start = ({ drawings }) => drawings[0].camera;
  test.each([
    ['push', (action) => start(action).focus > 1.3 * restOf(action).camera.focus],
    ['orbit', (action) => Math.abs(cameraAxes(start(action)).forward[0]) > 0.3],
    ['reveal', (action) => pitchOf(start(action)) < 30 && pitchOf(restOf(action).camera) > 65],
    ['follow', (action) => distance(action.drawings[9].camera.position, restOf(action).camera.position) > 0.3],
  ])('%s moves as its name says, keeps the die sharp, and stops with it', async (move, isThatMove) => {
    const action = await thrown({ roll: '1d20', camera: { move } });
    expect(isThatMove(action)).toBe(true);
    expect(allWrong(action)).toEqual([]);
    expect(action.drawings[30].camera).toEqual(restOf(action).camera);
    const { camera, poses } = action.drawings[15];
    expect(Math.abs(project(camera, action.shot.frame, poses[0].position)[2] - camera.focus)).toBeLessThan(1.5);
  });
});

describe("the scene's own camera", () => {
  test.each([8, 90])('looks down at %i degrees', async (angle) => {
    const action = await thrown({ roll: '2d6', camera: { angle } });
    expect(pitchOf(restOf(action).camera)).toBeCloseTo(angle, 3);
    expect(allWrong(action)).toEqual([]);
  });

  test('keeps every key, and the dice come to rest where it looks', async () => {
    const camera = { position: [32, 14, -9], target: [20, 1, 3], fov: 30, aperture: 0.2, focus: 21 };
    const action = await thrown({ roll: '1d20', camera });
    expect(action.drawings.map((drawing) => drawing.camera)).toEqual(action.drawings.map(() => camera));
    expect(distance(restOf(action).poses[0].position, camera.target)).toBeLessThan(1);
    expect(allWrong(action)).toEqual([]);
  });

  test('earns a warning, and still a result, when it cannot see the dice', async () => {
    const action = await thrown({ roll: '1d6@4', camera: { position: [0, 8, 10], target: [0, 30, 0] } });
    expect(action.warnings.join()).toMatch(/safe zone/);
    expect(action.report.total).toBe(4);
  });

  test.each([
    [{ position: [0, -1, 5] }, /under the desk/],
    [{ position: [0, 5, 5], target: [0, 5, 5] }, /where the camera stands/],
    [{ position: [0, 5, 5], target: [0, 0, 0], angle: 20 }, /Leave one of the three out/],
  ])('%j is refused', async (camera, message) => {
    await expect(thrown({ roll: '1d6', camera })).rejects.toThrow(message);
  });
});

describe('in the tray', () => {
  const NARROW = { table: { ...FELT_TRAY.table, aspect: 0.45 } };

  test.each([
    ['2d20kh1', '1920x1080', '1.00'],
    ['20d6', '1080x1920', '0.80'],
    ['80d6', '1080x1920', '0.40'],
  ])('%s at %s lies flat at a scale of %s, and is seen over the rim', async (roll, size, scale) => {
    const action = await thrown({ roll, film: { size } }, NARROW);
    expect(action.report.diceScale.toFixed(2)).toBe(scale);
    expect(action.dice[0].size).toBeCloseTo((action.dice[0].type.sizeMm / 10) * action.report.diceScale);
    expect(allWrong(action)).toEqual([]);
    expect(action.impacts.some(({ against }) => against === 'felt')).toBe(true);
    const { half, rimHeight } = action.shot.tray;
    expect(half.map((side) => Math.round(20 * side))).toEqual(size === '1920x1080' ? [240, 108] : [108, 240]);
    const { camera, poses } = restOf(action);
    for (const { position } of poses) {
      const share = (rimHeight - position[1]) / (camera.position[1] - position[1]);
      expect(position[2] + share * (camera.position[2] - position[2])).toBeLessThan(half[1]);
    }
  });

  test.each([
    ['100d6', /100 dice don't fit in the tray; up to 80 do.*dicereel odds/],
    ['500d6', /500 dice don't fit in the tray; up to 80 do/],
    ['50d6!', /up to 40 do, with room left for them to explode/],
    ['500d4', /up to 100 do/],
  ])('%s is refused', async (roll, message) => {
    await expect(thrown({ roll }, NARROW)).rejects.toThrow(message);
  });
});
