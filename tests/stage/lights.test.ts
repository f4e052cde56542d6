import { expect, onTestFinished, test } from 'vitest';
import { project } from '../../src/core/camera.ts';
import { castsShadow } from '../../src/core/film.ts';
import { levelled } from '../../src/core/places.ts';
import { add, degrees, distance, dot, normalize, subtract } from '../../src/core/vector.ts';
import { loadLook } from '../../src/scene/look.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { dieLook, inkContrast } from '../../src/stage/dice/look.ts';
import { castsShadowOnDice } from '../../src/stage/lights/blocking.ts';
import { compiledFilm } from '../support/compile.ts';

const filmOf = async (keys) =>
  (await compiledFilm(sceneSchema.parse({ seed: 'a', roll: '1d20', caption: false, stage: { bare: true }, ...keys })))
    .film;

/** Degrees from what the middle of the top face mirrors to each light's nearest edge. */
function misses({ camera, lights, poses }) {
  const top = add(poses[0].position, [0, poses[0].position[1], 0]);
  const [x, y, z] = normalize(subtract(top, camera.position));
  return lights.map(({ position, size }) => {
    const radius = Math.atan(Math.sqrt((size[0] * size[1]) / Math.PI) / distance(position, top));
    return degrees(Math.acos(dot([x, -y, z], normalize(subtract(position, top)))) - radius);
  });
}

test('in the shot of the result one light grazes the result, and none glares in it', async () => {
  const { setups } = await filmOf({});
  const [first, last] = [setups[0], setups.at(-1)];
  expect(first.camera).not.toEqual(last.camera);
  const nearest = Math.min(...misses(last));
  expect(nearest > 4 && nearest < 9).toBe(true);
  const [x, y, z] = subtract(last.poses[0].position, last.camera.position);
  const overhead = last.lights.with(0, { ...last.lights[0], position: [8 * x, -8 * y, 8 * z] });
  expect(Math.min(...misses({ ...last, lights: overhead }))).toBeLessThan(0);
});

test('in a single low shot the kicker goes to the top face too', async () => {
  const kicker = misses((await filmOf({ camera: { move: 'locked' } })).setups.at(-1))[4];
  expect(kicker > 4 && kicker < 9).toBe(true);
});

test('every rig has one key and one lamp, and the roles and shapes of the others', () => {
  const layouts = Object.values(loadLook().rigs).map(({ lights }) =>
    lights.map(({ role, shape }) => ({ role, shape })),
  );
  expect(layouts[0].filter(castsShadow).map(({ role }) => role)).toEqual(['key', 'lamp']);
  for (const layout of layouts) expect(layout).toEqual(layouts[0]);
});

test("the order of a rig's lights decides nothing", async () => {
  const light = { preset: 'warm', key: 2, lamp: 0.5, lamp_reach: 2 };
  const lightsAtRest = async () => (await filmOf({ light })).setups.at(-1).lights;
  const usual = await lightsAtRest();
  const { lights } = loadLook().rigs.warm;
  lights.reverse();
  onTestFinished(() => void lights.reverse());
  expect(await lightsAtRest()).toEqual(usual.toReversed());
});

test('a rerolled die is the same die to the eye, and its neighbour is not', async () => {
  const { movers } = await filmOf({ roll: '2d20r1@1,5,9' });
  expect(movers[2]).toEqual(movers[0]);
  expect(movers[1].params).not.toEqual(movers[0].params);
});

test('every built-in pairing of body and ink has a contrast of 3.5, which gold on yellow has not', () => {
  const look = loadLook();
  const { dice } = sceneSchema.parse({ seed: 'a', roll: 'd100' });
  const weak = Object.entries(look.materials).flatMap(([material, design]) =>
    Array.from({ length: material === 'image' ? 0 : 50 }, (_, pair) =>
      dieLook({ ...dice, material }, look, 'd10', pair),
    )
      .filter(({ ink, color }) => inkContrast(ink, color, design) < 3.5)
      .map(({ ink, color }) => `${ink} on ${material} ${color}`),
  );
  expect(weak).toEqual([]);
  expect(inkContrast('#ffc562', '#f0d040', look.materials.plastic)).toBeLessThan(1.5);
});

test('a tall prop shades the dice only if it stands well in front of a light', () => {
  const standing = (x, z, height) => ({
    prop: { bounds: { min: [-4, 0, -4], max: [4, height, 4] }, pose: { position: [x, 0, z], rotation: [0, 0, 0, 1] } },
  });
  const shades = (...place) =>
    castsShadowOnDice(standing(...place), { paths: [{ centres: [[0, 1, 0]] }] }, [
      { role: 'key', position: [0, 36, -50] },
    ]);
  expect([shades(0, -35, 32), shades(12, -35, 32), shades(0, -50, 40), shades(0, -40, 20)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('the softbox is overhead for the tumble, and at the cut the lamp stays behind the dice', async () => {
  const { setups } = await filmOf({ roll: '2d6' });
  const rise = ({ position: [x, y, z] }) => degrees(Math.atan2(y, Math.hypot(x, z)));
  expect(rise(setups[0].lights[0])).toBeGreaterThan(55);
  const behind = ({ position: [x, , z] }, camera) =>
    dot(normalize([x, 0, z]), levelled(subtract(camera.target, camera.position)));
  const [tumble, result] = [setups[0], setups.at(-1)];
  expect(behind(result.lights[1], result.camera)).toBeGreaterThan(0.4);
  expect(behind(tumble.lights[1], result.camera)).toBeLessThan(0.4);
});

test.each([
  [{}, 'ivory'],
  [{ stage: { preset: 'office' } }, 'red'],
  [{ stage: { ground: 'paper' } }, 'red'],
  [{ stage: { ground: 'paper' }, dice: { material: 'plastic' } }, 'ivory'],
  [{ stage: { preset: 'studio' } }, 'ivory'],
])('with %j a d6 is %s', async (keys, name) => {
  const { movers } = await filmOf({ roll: '1d6', ...keys });
  expect(movers[0].params[5] > 0.5 ? 'ivory' : 'red').toBe(name);
});

test('the held result pulls back in every drawing, and ends on the traced picture', async () => {
  const zoomsOf = async (keys) => (await filmOf(keys)).drawings.flatMap(({ emphasis }) => emphasis?.zoom ?? []);
  const zooms = await zoomsOf({});
  expect(zooms[0]).toBeGreaterThan(1.02);
  expect(zooms.slice(1).every((zoom, i) => zoom < zooms[i])).toBe(true);
  expect(zooms.at(-1)).toBe(1);
  expect(await zoomsOf({ camera: { move: 'locked' } })).toEqual([]);
});

test('no bulb or flame of a stage lies behind a title, where they would lie without one', async () => {
  const title = { title: 'Do I survive the long fall?', theme: 'classic' };
  const behind = (film, boxes) =>
    film.props
      .flatMap(({ bulbs }) => bulbs)
      .map(({ position }) => project(film.setups.at(-1).camera, film, position))
      .filter(([x, y]) =>
        boxes.some(([left, top, width, height]) => x > left && x < left + width && y > top && y < top + height),
      );
  let without = 0;
  for (const [preset, seed] of [
    ['study', 's1'],
    ['study', 's4'],
  ]) {
    const titled = await filmOf({ ...title, seed, stage: { preset } });
    const boxes = titled.overlays.filter(({ from }) => from === 0).map(({ box }) => box);
    expect(behind(titled, boxes)).toEqual([]);
    without += behind(await filmOf({ seed, stage: { preset } }), [[0, 0, 1080, 640]]).length;
  }
  expect(without).toBeGreaterThan(0);
});
