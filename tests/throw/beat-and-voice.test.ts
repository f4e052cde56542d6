import { describe, expect, test } from 'vitest';
import { project } from '../../src/core/camera.ts';
import { angleBetween } from '../../src/core/pose.ts';
import { FELT_TRAY, thrown } from '../support/throws.ts';

const STEP = 1 / 12;
const drawingAt = ({ drawings }, time) => drawings.findLastIndex((drawing) => drawing.time <= time + 1e-6);

describe('throw.land_at', () => {
  /** Seconds before the rest at which the last knock is heard. */
  const gapOf = ({ report }) => report.restTime - report.impacts.at(-1).time;

  test.each([
    ['1d20', 3],
    ['1d8', 2.37],
    ['2d6', 3.04],
    ['2d20kh1', 3],
  ])('has the last fall of %s seen and heard just before %s s', async (roll, land_at) => {
    const action = await thrown({ roll, throw: { land_at } });
    const [before, on] = [-1, 0].map((offset) => action.drawings[drawingAt(action, land_at) + offset].poses);
    expect(action.restTime).toBe(land_at);
    expect(gapOf(action)).toBeGreaterThanOrEqual(0);
    expect(gapOf(action)).toBeLessThan(STEP / 4);
    expect(on).toEqual(action.drawings.at(-1).poses);
    expect(Math.max(...on.map(({ rotation }, die) => angleBetween(rotation, before[die].rotation)))).toBeGreaterThan(
      0.01,
    );
  });

  test('has a dropped die dim on the beat, where it lies', async () => {
    const action = await thrown({ roll: '2d20kh1', result: [4, 15], throw: { land_at: 3 } });
    expect([35, 36].map((drawing) => action.drawings[drawing].dimming)).toEqual([undefined, [1, 0]]);
  });

  test('without it, a die may rock or slide for longer', async () => {
    const gaps = await Promise.all(['1d20', '1d8'].map(async (roll) => gapOf(await thrown({ roll }))));
    expect(Math.max(...gaps)).toBeGreaterThan(STEP);
  });
});

describe('a voice', () => {
  const spoken = (keys, voice = 3, inputs = {}) =>
    thrown({ roll: '1d20', ...keys, sound: { voice: 'voice.m4a', ...keys.sound } }, { voice, ...inputs });
  const isSeen = ({ camera, poses }, { size }) =>
    poses.some((pose) => {
      const [x, y] = pose ? project(camera, size, pose.position) : [];
      return x > 0 && x < size.width && y > 0 && y < size.height;
    });

  test.each([
    ['desk', {}],
    ['tray', FELT_TRAY],
  ])('opens the clip over a die that turns above the %s, and then the same throw follows', async (_, inputs) => {
    const [action, plain] = [await spoken({}, 2.95, inputs), await thrown({ roll: '1d20' }, inputs)];
    const waiting = action.drawings.slice(0, 36);
    expect([action.restTime, action.frames]).toEqual([3 + plain.restTime, 72 + plain.frames]);
    expect(action.report.posesHash).toBe(plain.report.posesHash);
    expect(action.impacts[0].time).toBeGreaterThan(3);
    expect(waiting.every((drawing) => isSeen(drawing, action.scene.film))).toBe(true);
    for (const [at, { poses }] of waiting.entries())
      expect(angleBetween(poses[0].rotation, action.drawings[at + 1].poses[0].rotation)).toBeCloseTo(0.13, 1);
  });

  test('has two dice hang side by side in a close-up, which a camera that does not cut goes without', async () => {
    const [close, locked] = [await spoken({ roll: '2d6' }), await spoken({ roll: '2d6', camera: { move: 'locked' } })];
    const zoomOf = ({ drawings }) => drawings[36].camera.fov / drawings[0].camera.fov;
    const [{ camera, poses }] = close.drawings;
    const [left, right] = poses
      .map(({ position }) => project(camera, close.scene.film.size, position)[0])
      .sort((a, b) => a - b);
    expect(zoomOf(close)).toBeGreaterThan(1.2);
    expect(zoomOf(locked)).toBe(1);
    expect([left > 150, right - left > 250, right < 930]).toEqual([true, true, true]);
  });

  test('in a loop has the die glide into an empty first picture, where a plain wait shows none', async () => {
    const seen = ({ drawings, scene }) => [0, 8, 30].map((at) => isSeen(drawings[at], scene.film));
    expect(seen(await spoken({ film: { loop: true } }))).toEqual([false, true, true]);
    expect(seen(await thrown({ roll: '1d20', throw: { start: 3 } }))).toEqual([false, false, false]);
  });

  test('that is timed does not hold up the throw, and the clip grows to hold it', async () => {
    const action = await spoken({ sound: { voice_at: 'rest+0.5' } });
    expect(action.restTime).toBe(2.5);
    expect(action.frames / 24).toBeCloseTo(6.3, 1);
  });

  test.each([
    [{}, /waits 3 s for sound.voice/],
    [{ voice_at: 1 }, /sound.voice ends at 4 s.*film.duration 4 or more/],
  ])('is never cut off by film.duration', async (sound, message) => {
    await expect(spoken({ sound, film: { duration: 3.5 } })).rejects.toThrow(message);
  });
});
