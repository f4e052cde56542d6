import { describe, expect, test } from 'vitest';
import { safeZone } from '../../src/camera/safe-zone.ts';
import { turnTo } from '../../src/camera/shot.ts';
import { assetLoaders } from '../../src/compile/loaders.ts';
import { outlineOf } from '../../src/compile/outline.ts';
import { planScene } from '../../src/compile/plan.ts';
import { blurRadius, project } from '../../src/core/camera.ts';
import { neverPause } from '../../src/core/pause.ts';
import { rotate, toWorld } from '../../src/core/pose.ts';
import { add, lerp, scale } from '../../src/core/vector.ts';
import { distanceTo } from '../../src/physics/clearance.ts';
import { loadLook } from '../../src/scene/look.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { PROPS, STAGES } from '../../src/scene/schema/stage.ts';
import { loadStyle } from '../../src/scene/style.ts';
import { sideOf, warmed } from '../../src/scene/variant.ts';
import { ownColliders } from '../../src/stage/animation/solid-props.ts';
import { dressSpareDice, spareDiceOf } from '../../src/stage/dice/spare.ts';
import { FilmAssets } from '../../src/stage/film-assets.ts';
import { buildProp } from '../../src/stage/props/build-prop.ts';
import { Clearance } from '../../src/stage/props/clearance.ts';
import { dressStage } from '../../src/stage/props/dress.ts';
import { keepOut } from '../../src/stage/props/keep-out.ts';
import { ownPieces } from '../../src/stage/props/own-props.ts';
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
  const usual = { at: [0, 0, 0], turn: 0, min_width: 0, max_pitch: 90 };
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
    const place = (set, balls) => presetProps(set, style, [], shot, safe, new Clearance(balls));
    const coinAt = ([x, y, z]) => setOfOne('coin', { at: [x - rest[0], y - 0.1, z - rest[2]] });

    const inPath = setOfOne('mug', { at: [0, 0, -3] });
    expect(piecesInTheWay(place(inPath, []), action)).not.toEqual([]);
    expect(place(inPath, keepOut(shot, safe, -1))).toEqual([]);

    const inView = coinAt(between(rest, shot.resultCameras[0].position)[56]);
    expect(piecesInTheWay(place(inView, keepOut({ ...shot, resultCameras: [] }, safe, -1)), action)).not.toEqual([]);
    expect(place(inView, keepOut(shot, safe, -1))).toEqual([]);

    const inLight = coinAt(add(rest, rotate(turnTo(shot.resultCameras[0], shot), scale([20, 29, 0], 0.5))));
    expect(place(inLight, keepOut(shot, safe, 1))).not.toEqual([]);
    expect(place(inLight, keepOut(shot, safe, -1))).toEqual([]);
  });

  test.each(FURNISHED)(
    'stands things behind the result in every composition of %s, and spare dice in most',
    async (preset) => {
      const scene = sceneOf({});
      const action = await compiledThrow(scene);
      const {
        frame,
        resultCameras: [camera],
      } = action.shot;
      const behindResult = async (stage) => {
        const dressed = sceneOf({ stage });
        const loaders = { ...assetLoaders(), numeralAtlas: () => ({}) };
        const spare = await dressSpareDice(
          dressed,
          action.dice,
          ['#0b7074'],
          loaders,
          new FilmAssets(loaders, neverPause),
        );
        return dressStage(dressed, style, action, NO_PROPS, spare).filter(({ prop }) => {
          const [x, y, depth] = project(camera, frame, prop.pose.position);
          return x > 0 && x < frame.width && y > 0 && y < 0.4 * frame.height && blurRadius(camera, frame, depth) > 12;
        });
      };
      const sets = [];
      for (const variant of variantsOf(preset, sideOf(scene))) sets.push(await behindResult({ preset, variant }));
      expect(sets.filter((pieces) => pieces.length === 0)).toEqual([]);
      expect(sets.filter((pieces) => pieces.some(({ prop }) => prop.shader.contract === 'die')).length).toBeGreaterThan(
        6,
      );
      expect(await behindResult({ preset, bare: true })).toEqual([]);
    },
  );

  test.each([{ ground: 'velvet' }, { color: '#336699' }, { photo: 'desk.png' }])('lays no mat over %j', (ground) => {
    const mats = (stage) =>
      SEEDS.flatMap((seed) => setOf(sceneOf({ seed, stage }), style).props).filter(({ spots }) => spots[0].under);
    expect(mats(ground)).toEqual([]);
    expect(mats({})).not.toEqual([]);
  });

  test('lays no mat over the felt of a table with seats', () => {
    const seat = ['Ann', 'Bo'].map((name) => ({ name, roll: '1d20' }));
    const props = SEEDS.flatMap((seed) => setOf(sceneSchema.parse({ seed, seat }), style).props);
    expect(props.filter(({ spots }) => spots[0].under)).toEqual([]);
  });

  test("keeps a small prop from behind a post's text", async () => {
    const scene = sceneOf({});
    const { shot } = await compiledThrow(scene);
    const set = setOfOne('coin', { result: true, frame: [0.8, 0.2] });
    const seenAt = (reserved) =>
      presetProps(set, style, [], { ...shot, reserved }, safeZone(scene), new Clearance([])).map(
        ({ prop }) => project(shot.resultCameras[0], shot.frame, prop.pose.position)[1],
      )[0];
    expect(seenAt([])).toBeGreaterThan(300);
    expect(seenAt([{ x: 0, y: 300, width: 1080, height: 400 }])).toBeLessThan(300);
  });

  test('gives spare dice no shade of the colour of the roll, and none of its kinds', async () => {
    const { dice } = await planScene(sceneOf({}));
    const spareWith = (color) =>
      SEEDS.map((seed) => sceneOf({ seed })).flatMap((scene) => spareDiceOf(scene, setOf(scene, style), dice, [color]));
    const isRed = ({ color }) => color === '#96202a';
    expect(spareWith('#e0364e').filter((die) => isRed(die) || die.type.id === 'd20')).toEqual([]);
    expect(spareWith('#066e74').some(isRed)).toBe(true);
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
    const [{ prop }] = presetProps(set, style, [], shot, safeZone(scene), new Clearance([]));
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

  test.each(FURNISHED)('gives %s twelve compositions in a series of twelve, with no prop in over four', (preset) => {
    const setsOf = (stage) => SEEDS.map((seed) => setOf(sceneOf({ seed, stage }), style));
    const room = ['die', ...style.stages[preset].shared.flatMap(({ type }) => type)];
    const mostUses = (sets) => {
      const uses = sets.flatMap(({ props }) => [...new Set(props.map(({ type }) => type))]);
      return Math.max(...uses.map((type) => (room.includes(type) ? 0 : uses.filter((one) => one === type).length)));
    };
    expect(new Set(setsOf({ preset }).map(({ composition }) => composition)).size).toBe(12);
    expect(mostUses(setsOf({ preset }))).toBeLessThanOrEqual(4);
    expect(mostUses(setsOf({ preset, variant: 'one' }))).toBe(12);
  });

  test("leaves the studio's light as it is", () => {
    const { neutral } = loadLook().rigs;
    expect(warmed(neutral, sceneOf({ stage: { preset: 'studio' } }))).toEqual(neutral);
    expect(warmed(neutral, sceneOf({}))).not.toEqual(neutral);
  });

  test.each(FURNISHED)('finds every prop and place that %s names', (preset) => {
    const { shared, compositions, palettes } = style.stages[preset];
    const placings = [shared, ...Object.values(compositions)].flat();
    const types = [...placings.flatMap(({ type }) => type), ...Object.keys(palettes)];
    expect(types.filter((type) => type !== 'die' && !style.props[type])).toEqual([]);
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

test('the stage gives a character no twin, and no spare dice', () => {
  const typesWith = (props) =>
    Array.from({ length: 24 }, (_, day) => sceneSchema.parse({ roll: '1d6', seed: `day ${day}`, stage: { props } }))
      .flatMap((scene) => setOf(scene, loadStyle()).props)
      .map(({ type }) => type);
  expect(typesWith([])).toEqual(expect.arrayContaining(['clock', 'die']));
  expect(typesWith([{ type: 'clock', alive: true }]).filter((type) => /^(clock|die)$/.test(type))).toEqual([]);
});
