import { describe, expect, test } from 'vitest';
import { safeZone } from '../../src/camera/safe-zone.ts';
import { outlineOf } from '../../src/compile/outline.ts';
import { planScene } from '../../src/compile/plan.ts';
import { project, rayThrough } from '../../src/core/camera.ts';
import { toWorld } from '../../src/core/pose.ts';
import { add, addScaled, lerp, scale } from '../../src/core/vector.ts';
import { distanceTo } from '../../src/physics/clearance.ts';
import { loadLook } from '../../src/scene/look.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { PROPS, STAGES } from '../../src/scene/schema/stage.ts';
import { loadStyle } from '../../src/scene/style.ts';
import { sideOf, warmed } from '../../src/scene/variant.ts';
import { buildProp } from '../../src/stage/props/build-prop.ts';
import { Clearance } from '../../src/stage/props/clearance.ts';
import { dressStage } from '../../src/stage/props/dress.ts';
import { keepOut } from '../../src/stage/props/keep-out.ts';
import { ownColliders, ownPieces } from '../../src/stage/props/own-props.ts';
import { presetProps } from '../../src/stage/props/preset-props.ts';
import { setOf } from '../../src/stage/props/set.ts';
import { compiledThrow } from '../support/compile.ts';

const style = loadStyle();
const sceneOf = (keys) => sceneSchema.parse({ roll: '1d20', seed: 'stage', ...keys });
const NO_PROPS = { standing: [], moving: [] };
const dress = (scene, action) => dressStage(scene, style, action, NO_PROPS).map(({ prop }) => prop);
const FURNISHED = STAGES.filter((name) => name !== 'studio');
const SEEDS = Array.from({ length: 12 }, (_, i) => `day ${i + 1}`);

/** The props that a die's corner enters in some drawing, or that stand between either shot and a resting die. */
function piecesInTheWay(pieces, { dice, drawings, shot }) {
  const cornersIn = ({ poses }) =>
    poses.flatMap((pose, i) =>
      pose ? dice[i].type.solid.vertices.map((v) => toWorld(pose, scale(v, dice[i].size))) : [],
    );
  const sight = [shot.camera, ...shot.resultCameras].flatMap((camera) =>
    drawings.at(-1).poses.flatMap(({ position }) => between(position, camera.position)),
  );
  // A corner on the desk must not be in a sheet of paper either.
  return piecesHitting(pieces, [
    ...drawings.flatMap(cornersIn).map(([x, y, z]) => [x, Math.max(y, 0.005), z]),
    ...sight,
  ]);
}

const between = (from, to) => Array.from({ length: 60 }, (_, i) => lerp(from, to, i / 60));
const piecesHitting = (pieces, points) =>
  pieces.filter(({ colliders }) => colliders.some((one) => points.some((point) => distanceTo(one, point) <= 0)));

/** For each composition of a stage, a variant that picks it and has the light on `side`. */
function variantsOf(preset, side) {
  const found = new Map();
  for (let i = 0; found.size < Object.keys(style.stages[preset].compositions).length; i++) {
    const scene = sceneOf({ stage: { preset, variant: String(i) } });
    if (sideOf(scene) === side) found.set(setOf(scene, style).composition, String(i));
  }
  return [...found.values()];
}

const setOfOne = (type, spot) => {
  const [usual] = style.places.around;
  return { heading: 0, props: [{ type, seed: 0, spots: [{ ...usual, ...spot }] }] };
};

describe('a stage', () => {
  test.each([
    ['1d20', '1080x1920', 'back', 'a'],
    ['1d20', '1920x1080', 'left', 'b'],
    ['3d8', '1080x1080', 'front', 'b'],
    ['12d6', '1080x1920', 'back', 'a'],
  ])('is in the picture and out of the way of %s at %s from the %s', async (roll, size, from, variant) => {
    const keys = { roll, film: { size }, throw: { from } };
    const thrown = sceneOf({ ...keys, stage: { variant } });
    const action = await compiledThrow(thrown);
    expect(action.shot.resultCameras).toHaveLength(1);
    for (const preset of FURNISHED) {
      for (const variant of variantsOf(preset, sideOf(thrown))) {
        const scene = sceneOf({ ...keys, stage: { preset, variant } });
        const pieces = dressStage(scene, style, action, NO_PROPS);
        const name = `${preset}, ${setOf(scene, style).composition}`;
        expect(piecesInTheWay(pieces, action), name).toEqual([]);
        const kinds = new Set(pieces.map(({ prop }) => prop.shader.file));
        kinds.delete('objects/props/crumb.glsl');
        expect(kinds.size, name).toBeGreaterThanOrEqual(2);
      }
    }
  });

  test("keeps out of a die's path, a result's view and the light, where a prop that is not checked would stand", async () => {
    const scene = sceneOf({ stage: { variant: variantsOf('study', -1)[0] } });
    const action = await compiledThrow(scene);
    const { shot } = action;
    const safe = safeZone(scene, shot.frame);
    const { position: rest } = action.drawings.at(-1).poses[0];
    const place = (set, balls) => presetProps(set, style, shot, safe, new Clearance(balls));
    const coinAt = ([x, y, z]) => setOfOne('coin', { at: [x - rest[0], y - 0.1, z - rest[2]] });

    const inPath = setOfOne('mug', { at: [0, 0, -3] });
    expect(piecesInTheWay(place(inPath, []), action)).not.toEqual([]);
    expect(place(inPath, keepOut(shot, safe, -1))).toEqual([]);

    const inView = coinAt(between(rest, shot.resultCameras[0].position)[56]);
    expect(piecesInTheWay(place(inView, keepOut({ ...shot, resultCameras: [] }, safe, -1)), action)).not.toEqual([]);
    expect(place(inView, keepOut(shot, safe, -1))).toEqual([]);

    const inLight = coinAt(add(rest, scale([17, 29, 15], 0.5)));
    expect(place(inLight, keepOut(shot, safe, 1))).not.toEqual([]);
    expect(place(inLight, keepOut(shot, safe, -1))).toEqual([]);
  });

  test("shows something low at the edge of a lone die's result", async () => {
    const action = await compiledThrow(sceneOf({}));
    const {
      frame,
      resultCameras: [camera],
    } = action.shot;
    const seen = Array.from({ length: 400 }, (_, i) => {
      const ray = rayThrough(camera, frame, [((i % 20) / 19) * frame.width, (Math.floor(i / 20) / 19) * frame.height]);
      return [0.02, 0.08, 0.36].map((y) => addScaled(camera.position, ray, (y - camera.position[1]) / ray[1]));
    }).flat();
    const isBare = (stage) => piecesHitting(dressStage(sceneOf({ stage }), style, action, NO_PROPS), seen).length === 0;
    for (const preset of ['study', 'tavern', 'office', 'game-night', 'wizard']) {
      const bare = variantsOf(preset, sideOf(sceneOf({}))).filter((variant) => isBare({ preset, variant }));
      expect(bare.length, preset).toBeLessThanOrEqual(1);
    }
    expect(isBare({ bare: true })).toBe(true);
  });

  test('is laid out alike at every size and rate', async () => {
    const layout = async (film) => {
      const scene = sceneOf({ film });
      return dress(scene, await compiledThrow(scene));
    };
    expect(await layout({ size: '108x192', fps: 30 })).toEqual(await layout({}));
  });

  test('follows a camera that the scene has placed', async () => {
    const scene = sceneOf({ camera: { position: [-12, 9, -3], target: [0, 0, 0] } });
    const { shot } = await compiledThrow(scene);
    const set = setOfOne('coin', { frame: [0.25, 0.9] });
    const [{ prop }] = presetProps(set, style, shot, safeZone(scene), new Clearance([]));
    const [x, y] = project(shot.camera, shot.frame, prop.pose.position);
    expect(x / 1080).toBeCloseTo(0.25, 1);
    expect(y / 1920).toBeCloseTo(0.9, 1);
  });

  test("makes way for a scene's own prop, even a sheet of paper", async () => {
    const props = [
      { type: 'sheet', at: [-11, 0, -17] },
      { type: 'map', at: [13, 0, -14] },
    ];
    const keys = { roll: '2d6', film: { size: '1920x1080' }, camera: { position: [0, 30, 40], target: [0, 0, -4] } };
    const action = await compiledThrow(sceneOf(keys));
    const standing = props.flatMap((_, i) => ownPieces(sceneOf({ stage: { props } }), style, i));
    const onPaper = (pieces) =>
      pieces.filter(({ prop: { pose, shader } }) => {
        const [x, , z] = pose.position;
        return !shader.file.endsWith('wall.glsl') && piecesHitting(standing, [[x, 0.01, z]]).length > 0;
      });
    const dressed = (own) =>
      variantsOf('office', 1).flatMap((variant) =>
        dressStage(sceneOf({ ...keys, stage: { preset: 'office', variant } }), style, action, own),
      );
    expect(onPaper(dressed({ standing, moving: [] }))).toEqual([]);
    expect(onPaper(dressed(NO_PROPS))).not.toEqual([]);
  });
});

describe('a variant', () => {
  test('keeps its set, wood and light through a series of throws, which differ without one', async () => {
    const looks = async (stage) => {
      const found = new Set();
      for (const seed of SEEDS.slice(0, 3)) {
        const scene = sceneOf({ seed, stage });
        const { ground, shaders } = outlineOf(await planScene(scene));
        const outlined = shaders.map(({ file }) => file);
        for (const { shader } of dress(scene, await compiledThrow(scene))) expect(outlined).toContain(shader.file);
        found.add(JSON.stringify([setOf(scene, style), ground, warmed(loadLook().rigs.warm, scene)]));
      }
      return found.size;
    };
    expect(await looks({ variant: 'series' })).toBe(1);
    expect(await looks({})).toBe(3);
  });

  test.each(['study', 'tavern', 'office', 'game-night', 'wizard'])(
    'gives %s six compositions in twelve seeds',
    (preset) => {
      const count = (stage) => new Set(SEEDS.map((seed) => setOf(sceneOf({ seed, stage }), style).composition)).size;
      expect(count({ preset })).toBeGreaterThanOrEqual(6);
      expect(count({ preset, variant: 'one' })).toBe(1);
    },
  );

  test("leaves the studio's light as it is", () => {
    const { neutral } = loadLook().rigs;
    expect(warmed(neutral, sceneOf({ stage: { preset: 'studio' } }))).toEqual(neutral);
    expect(warmed(neutral, sceneOf({}))).not.toEqual(neutral);
  });

  test.each(FURNISHED)('finds every prop and place that %s names', (preset) => {
    const { shared, compositions, palettes } = style.stages[preset];
    const placings = [shared, ...Object.values(compositions)].flat();
    const types = [...placings.flatMap(({ type }) => type), ...Object.keys(palettes)];
    expect(types.filter((type) => !style.props[type])).toEqual([]);
    const places = placings.flatMap(({ place }) => place).filter((place) => typeof place === 'string');
    expect(places.filter((place) => !style.places[place])).toEqual([]);
  });
});

describe("a scene's own prop", () => {
  const withProp = (prop) => sceneOf({ stage: { bare: true, props: [{ at: [9, 0, -14], ...prop }] } });

  test('can be any that the style describes', () => {
    const described = Object.keys(style.props).filter((name) => style.props[name].about);
    expect([...PROPS]).toEqual(described.sort());
  });

  test.each(PROPS.filter((type) => type !== 'crumbs'))('%s has a collider within what is drawn', (type) => {
    const pose = { position: [0, 0, 0], rotation: [0, 0, 0, 1] };
    const pieces = buildProp(style, { type, pose, scale: 2, key: '', seed: 0 });
    expect(pieces.flatMap(({ colliders }) => colliders).length).toBeGreaterThan(0);
    for (const { prop, colliders } of pieces) {
      const { min, max } = prop.bounds;
      const drawn = {
        shape: { type: 'box', half: max.map((high, axis) => (high - min[axis]) / 2) },
        pose: { ...prop.pose, position: toWorld(prop.pose, lerp(min, max, 0.5)) },
      };
      for (const collider of colliders) expect(distanceTo(drawn, collider.pose.position)).toBe(0);
    }
  });

  test('stands where it is told, turned and scaled', () => {
    const [, handle] = ownColliders(withProp({ type: 'mug', turn: 90, scale: 2 }), style);
    expect(handle.pose.position).toEqual([9, 9.2, -25]);
  });

  test('refuses writing that it has no place for', () => {
    expect(() => ownColliders(withProp({ type: 'mug', text: 'Hi' }), style)).toThrow(
      /"mug" takes no text.*sticky-note/,
    );
    expect(() => ownColliders(withProp({ type: 'book', picture: 'a.png' }), style)).toThrow(/"book" takes no picture/);
  });
});
