import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileFilm, compileThrow } from '../../src/compile/compile.ts';
import { planScene } from '../../src/compile/plan.ts';
import { project } from '../../src/core/camera.ts';
import { toWorld } from '../../src/core/pose.ts';
import { degrees, normalize, subtract } from '../../src/core/vector.ts';
import { keysOf } from '../../src/jobs/store/keys.ts';
import { Store } from '../../src/jobs/store/store.ts';
import { packageRoot } from '../../src/machine/package-root.ts';
import { distanceTo } from '../../src/physics/clearance.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { modelPiece } from '../../src/stage/props/model.ts';
import { binaryStl, box } from '../support/meshes.ts';
import { folderWith } from '../support/scratch.ts';
import { deepestSinking } from '../support/throws.ts';

const model = join(packageRoot, 'styles/tabletop3d/templates/miniature/adventurer.glb');
const FACE = [0, 2.9, 0.3];
const SCENES = {
  'a d20': { roll: '1d20' },
  'a post': { roll: '1d20+5 vs DC 15', title: 'Does he hold the bridge?' },
  'two dice': { roll: '2d6' },
  'a tray': { roll: '4d6', table: { look: 'felt-green' } },
  'a wide frame': { roll: '2d6', film: { size: '1920x1080' } },
  'a display': { roll: '1d20', display: {} },
  'no dice': {},
};

const planOf = (keys, seed, ...props) => planScene(sceneSchema.parse({ ...keys, seed: `${seed}`, stage: { props } }));

/** Whether the figure's face and the middle of its base are in the first picture and the last. */
function isSeen(film) {
  const { pose } = film.props.find(({ volumes }) => volumes);
  return [film.drawings[0], film.drawings.at(-1)].every(({ setup }) =>
    [FACE, [0, 0, 0]].every((point) => {
      const [x, y, depth] = project(film.setups[setup].camera, film, toWorld(pose, point));
      return depth > 0 && Math.abs(x / film.width - 0.5) < 0.46 && Math.abs(y / film.height - 0.5) < 0.47;
    }),
  );
}

test.each(Object.entries(SCENES))(
  'with %s, a model with no position is seen, and no die touches it',
  async (_, keys) => {
    const unseen = [];
    for (let seed = 1; seed <= 8; seed++) {
      const plan = await planOf(keys, seed, { model });
      const { film } = await compileFilm(plan);
      if (!isSeen(film)) unseen.push(seed);
      const { colliders } = modelPiece(plan.scene.stage.props[0], film.props.find(({ volumes }) => volumes).pose, '');
      const centres = film.setups.flatMap(({ poses }) => poses.flatMap((pose) => (pose ? [pose.position] : [])));
      expect(centres.filter((centre) => colliders.some((one) => distanceTo(one, centre) < 0.9))).toEqual([]);
    }
    expect(unseen).toEqual([]);
  },
);

/** How many degrees above the figure's face the last camera is, and the fraction of the frame's height that it fills. */
function lastView(film) {
  const { pose } = film.props.find(({ volumes }) => volumes);
  const { camera } = film.setups[film.drawings.at(-1).setup];
  const [face, foot] = [FACE, [0, 0, 0]].map((point) => toWorld(pose, point));
  const [top, bottom] = [face, foot].map((point) => project(camera, film, point)[1] / film.height);
  return { pitch: degrees(Math.asin(normalize(subtract(camera.position, face))[1])), top, share: bottom - top };
}

test('a d20 is read from above, and then the figure is seen standing under the caption', async () => {
  for (let seed = 1; seed <= 6; seed++) {
    const { film } = await compileFilm(await planOf(SCENES['a d20'], seed, { model }));
    const { pitch, top, share } = lastView(film);
    const [, result, last] = film.report.shots;
    const [caption] = film.overlays;
    expect([pitch < 35, share > 0.25, result.end - result.start > 1]).toEqual([true, true, true]);
    expect([caption.from < result.end, caption.to]).toEqual([true, expect.closeTo(last.end)]);
    expect((caption.box[1] + caption.box[3]) / film.height).toBeLessThan(top - 0.04);
  }
  const uncut = await compileFilm(await planOf({ roll: '1d20', camera: { move: 'locked' } }, 1, { model }));
  expect(lastView(uncut.film).pitch).toBeGreaterThan(35);
});

test("a model's keys are refused on other props", async () => {
  await expect(planOf({}, 1, { type: 'mug', finish: 'metal' })).rejects.toThrow('Only a prop with `model`');
});

test('one that stands far off is not seen', async () => {
  expect(isSeen((await compileFilm(await planOf(SCENES['a d20'], 1, { model, at: [40, 0, 0] }))).film)).toBe(false);
});

test('dice hit a model and do not sink in, and `roll` throws as `render` does', async () => {
  const step = [...box([-40, -15, 0], [40, 15, 6]), ...box([-40, 5, 6], [40, 15, 20])];
  const prop = {
    model: join(folderWith({ 'step.stl': binaryStl(step) }), 'step.stl'),
    at: [0, 0, -1],
    surface: 'glass',
  };
  const solid = (half, position) => ({ shape: { type: 'box', half }, pose: { position, rotation: [0, 0, 0, 1] } });
  const truth = [solid([4, 0.3, 1.5], [0, 0.3, -1]), solid([4, 1, 0.5], [0, 1, -2])];
  let hits = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const thrown = await compileThrow(await planOf({ roll: '8d6' }, seed, prop));
    hits += thrown.impacts.filter(({ against }) => against === 'glass').length;
    expect(deepestSinking(thrown, truth)).toBeLessThan(0.1);
    expect((await compileFilm(await planOf({ roll: '8d6' }, seed, prop))).film.report).toEqual(thrown.report);
  }
  expect(hits).toBeGreaterThan(0);
});

test("a farm's store carries all that a worker needs to draw a model", async () => {
  const { film } = await compileFilm(await planOf({}, 1, { model }));
  const manifest = { film, build: 'test', settings: {}, media: {} };
  const kind = { format: 'mp4' };
  const { manifestId } = await keysOf(manifest, kind);
  const store = new Store(folderWith());
  await store.putManifest(manifestId, { manifest, paths: {} }, kind);
  const stored = (await store.getManifest(manifestId)).manifest.film;
  const { volumes, textures } = stored.props.find((prop) => prop.volumes);
  expect([...volumes, ...textures].filter((name) => stored.assets[stored.textures[name].hash])).toHaveLength(6);
  expect(JSON.stringify({ ...stored, assets: {} })).not.toContain('adventurer');
});
