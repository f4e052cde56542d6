import { expect, onTestFinished, test } from 'vitest';
import { BrowserRenderer } from '../../src/browser/browser-renderer.ts';
import { outlineOf } from '../../src/compile/outline.ts';
import { planScene } from '../../src/compile/plan.ts';
import { programsFor } from '../../src/renderer/programs.ts';
import { brightness, detail, difference, faceOf, grey, pixelsIn, same } from '../support/compare.ts';
import { drawFilm, filmOf, sceneOf } from '../support/pictures.ts';

const FINAL = { quality: 'final' } as const;
const FAR = [0, 0.1, 1, 0.12];
const NEAR = [0.3, 0.8, 0.7, 0.17];
const keys = {
  roll: '2d6',
  caption: false,
  camera: { move: 'locked' },
  film: { size: '162x288', grain: 0, flicker: 0 },
};

const film = await filmOf(keys);
const last = film.drawings.length - 1;
const [rest] = await drawFilm(film, [last], FINAL);

test.each(['locked', 'push'])(
  'with a %s camera, a drawing made cold equals the same made in sequence',
  async (move) => {
    const moving = await filmOf({ roll: '2d6', camera: { move } });
    const order = [4, 12, last, 20, 13];
    const inSequence = await drawFilm(moving, order, FINAL);
    for (const step of [2, 4]) {
      const [cold] = await drawFilm(moving, [order[step]], FINAL);
      expect(same(cold, inSequence[step])).toBe(true);
      expect(same(cold, inSequence[1])).toBe(false);
    }
  },
);

test('a die in motion has edges as smooth as one at rest, which one sample a pixel does not give', async () => {
  const [tumbling, resting] = [film.drawings[20], film.drawings[last]];
  const pinhole = { ...FINAL, dof: false };
  const [held] = await drawFilm({ ...film, drawings: [tumbling] }, [0], pinhole);
  const steps = async (quality) => {
    const [passing] = await drawFilm({ ...film, drawings: [tumbling, resting] }, [0], { ...pinhole, quality });
    const dice = pixelsIn(film).filter((at) => grey(held, at) - grey(desk, at) > 10);
    return dice.filter((at) => Math.abs(grey(passing, at) - grey(held, at)) > 25).length;
  };
  const bare = { ...film, setups: film.setups.map((setup) => ({ ...setup, poses: [null, null] })) };
  const [desk] = await drawFilm(bare, [0], pinhole);
  const [smoothed, stepped] = [await steps('final'), await steps('draft')];
  expect(stepped).toBeGreaterThan(30);
  expect(smoothed).toBeLessThan(stepped / 5);
});

test('no surface boils', async () => {
  const empty = { ...film, setups: film.setups.map((setup) => ({ ...setup, poses: [null, null] })) };
  const [[early], [later]] = [await drawFilm(empty, [3], FINAL), await drawFilm(empty, [9], FINAL)];
  const [tumbling, resting] = await drawFilm(film, [9, last - 1], FINAL);
  const DITHER = 0.5;
  expect(difference(film, early, later)).toBeLessThan(DITHER);
  expect(difference(film, resting, rest)).toBeLessThan(DITHER);
  expect(difference(film, tumbling, rest)).toBeGreaterThan(DITHER);
});

test('flicker is 0.6 % of the light', async () => {
  const { drawings } = await filmOf({ roll: '2d6' });
  const swing = Math.max(...drawings.map(({ flicker }) => Math.abs(flicker - 1)));
  expect(swing).toBeGreaterThan(0.005);
  expect(swing).toBeLessThanOrEqual(0.006);
  const [brighter] = await drawFilm(
    { ...film, drawings: film.drawings.map((one) => ({ ...one, flicker: 1.006 })) },
    [last],
    FINAL,
  );
  const gain = brightness(film, brighter) / brightness(film, rest);
  expect(gain).toBeGreaterThan(1.001);
  expect(gain).toBeLessThan(1.006);
});

test('the lens blurs near and far and leaves the result sharp', async () => {
  const low = await filmOf({ ...keys, camera: { angle: 36 }, stage: { bare: true } });
  const [[rest], [pinhole]] = [
    await drawFilm(low, [last], FINAL),
    await drawFilm(low, [last], { ...FINAL, dof: false }),
  ];
  const kept = (box) => detail(film, rest, box) / detail(film, pinhole, box);
  expect(kept(FAR)).toBeLessThan(0.5);
  expect(kept(NEAR)).toBeLessThan(0.6);
  expect(kept(faceOf(low))).toBeGreaterThan(0.8);
});

test.each([
  ['softbox', 0],
  ['lamp', 1],
])('the %s casts a soft shadow', async (_, light) => {
  const only = (one, index) => (index === light ? one : { ...one, color: [0, 0, 0] });
  const lit = {
    ...film,
    props: [],
    setups: film.setups.map((setup) => ({ ...setup, lights: setup.lights.map(only) })),
  };
  const [shadowed] = await drawFilm(lit, [last], FINAL);
  const [open] = await drawFilm({ ...lit, room: { ...lit.room, shadow: 0 } }, [last], FINAL);
  const shares = pixelsIn(film).map((at) => grey(shadowed, at) / Math.max(grey(open, at), 1));
  expect(shares.filter((share) => share < 0.5).length).toBeGreaterThan(60);
  expect(shares.filter((share) => share > 0.6 && share < 0.9).length).toBeGreaterThan(60);
});

test('supersampling and each debug view give a picture of their own', async () => {
  const [doubled] = await drawFilm(film, [last], { ...FINAL, scale: 2 });
  expect(same(doubled, rest)).toBe(false);
  expect(difference(film, doubled, rest)).toBeLessThan(2.5);

  const views = {};
  for (const debug of ['albedo', 'normals', 'shadow', 'occlusion'] as const)
    [views[debug]] = await drawFilm(film, [last], { debug });
  const [desk] = pixelsIn(film, [0.1, 0.75, 0.05, 0.05]);
  expect([...views.normals.subarray(desk, desk + 3)].map((value) => Math.round(value / 128))).toEqual([1, 2, 1]);
  expect(views.albedo[desk]).toBeGreaterThan(views.albedo[desk + 2] + 15);
  expect([views.shadow[desk], views.occlusion[desk]]).toEqual([255, 255]);
  for (const view of [views.shadow, views.occlusion]) expect(pixelsIn(film).some((at) => view[at] < 170)).toBe(true);
  expect(difference(film, views.shadow, views.occlusion)).toBeGreaterThan(3);
});

test('precompiling that is cut short changes no pixel', async () => {
  const fresh = new BrowserRenderer();
  onTestFinished(() => fresh.close());
  await fresh.open();
  await fresh.precompile(programsFor(outlineOf(await planScene(sceneOf(keys))), { ...FINAL, scale: 1, dof: true }));
  expect(same((await drawFilm(film, [last], FINAL, fresh))[0], rest)).toBe(true);
});
