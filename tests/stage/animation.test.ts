import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as mat3 from '../../src/core/matrix.ts';
import { rotate } from '../../src/core/pose.ts';
import { ik } from '../../src/core/stop-motion.ts';
import { distance, radians } from '../../src/core/vector.ts';
import { MOODS } from '../../src/scene/schema/motion.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { hasWon } from '../../src/stage/alive/direction.ts';
import { indexInParams } from '../../src/stage/alive/rig.ts';
import { compiledFilm, compiledThrow } from '../support/compile.ts';
import { folderWith } from '../support/scratch.ts';
import { texelsIn } from '../support/texels.ts';

const BALL = `vec2 map(vec3 p) { return vec2(length(p) - 1., 1.); }
vec3 albedo(float m, vec3 p, vec3 n) { return vec3(1); }
vec4 material(float m) { return vec4(0); }
float relief(float m, vec3 p) { return 0.; }`;
const folder = folderWith({ 'ball.glsl': BALL, 'half.glsl': BALL.split('\n')[0] });
const ball = {
  glsl: join(folder, 'ball.glsl'),
  bounds: [
    [-1, -1, -1],
    [1, 1, 1],
  ],
};

const sceneOf = (props, keys = {}) =>
  sceneSchema.parse({ seed: 'a', film: { nudge: 0 }, ...keys, stage: { bare: true, props } });
async function compile(props, keys = {}) {
  const { film, warnings } = await compiledFilm(sceneOf(props, keys));
  const at = (time) => film.setups[film.drawings[Math.round(time * 12)].setup];
  return {
    film,
    warnings,
    at,
    place: (time) =>
      at(time)
        .poses.at(-1)
        .position.map((part) => Math.round(part * 1e4) / 1e4),
  };
}

describe('keyframes', () => {
  test('hold, ease, arc and hop', async () => {
    const keys = [
      { time: 0.5 },
      { time: 1.5, at: [4, 0, 0] },
      { time: 2.5, at: [8, 0, 0], hop: 2, hops: 2 },
      { time: 3.5, at: [4, 0, 0], arc: [0, 0, 3], ease: 'linear' },
      { time: 4.5, at: [0, 0, 0], ease: 'step' },
    ];
    const { place, film } = await compile([{ type: 'coin', keys }]);
    expect([0.5, 0.75, 1, 1.75, 2, 3, 4.25, 4.5].map(place)).toEqual([
      [0, 0, 0],
      [0.625, 0, 0],
      [2, 0, 0],
      [5, 2, 0],
      [6, 0, 0],
      [6, 0, 3],
      [4, 0, 0],
      [0, 0, 0],
    ]);
    expect(film.frames).toBe(120);
  });

  test('nudge what moves by under a millimetre, and never what stands still', async () => {
    const props = [{ type: 'coin', keys: [{ time: 1 }, { time: 2, at: [5, 0, 0] }] }];
    const [exact, nudged] = [await compile(props), await compile(props, { film: {} })];
    const misses = [1.25, 1.5, 1.75].map((time) => distance(exact.place(time), nudged.place(time)));
    expect(Math.min(...misses)).toBeGreaterThan(0);
    expect(Math.max(...misses)).toBeLessThan(0.03);
    expect(nudged.at(0)).toBe(nudged.at(1));
    expect(nudged.at(2)).toBe(nudged.at(3.5));
  });

  test('move the camera and the lights', async () => {
    const camera = { position: [0, 10, 20], keys: [{ time: 2, position: [10, 10, 20], fov: 20 }] };
    const { at } = await compile([{ type: 'coin' }], {
      camera,
      light: { keys: [{ time: 2, key: 0, lamp_at: [1, 2, 3] }] },
    });
    expect([at(1).camera.position, at(2).camera.fov]).toEqual([[5, 10, 20], 20]);
    expect(at(1).lights[0].color[0]).toBeCloseTo(at(0).lights[0].color[0] / 2);
    expect(at(2).lights[1].position).toEqual([1, 2, 3]);
  });

  test("carry a die's faceBox with the camera", async () => {
    const box = async (keys) =>
      (await compiledThrow(sceneOf([], { roll: '1d6', camera: { keys } }))).report.dice[0].faceBox;
    expect((await box([{ time: 'rest', fov: 80 }]))[2]).toBeLessThan((await box([]))[2] * 0.6);
  });

  test("carry each repeat's faceBox and each seat's place too", async () => {
    const reportOf = async (keys, more) => (await compiledThrow(sceneOf([], { ...more, camera: { keys } }))).report;
    const wide = [{ time: 1, fov: 80 }];
    const twice = { roll: '1d6', throw: { repeat: 2 } };
    const [near, far] = [await reportOf([], twice), await reportOf(wide, twice)];
    expect(far.repeats[1].dice).toEqual(far.dice);
    expect(far.repeats[0].dice[0].faceBox[2]).toBeLessThan(near.repeats[0].dice[0].faceBox[2] * 0.6);

    const seated = { seat: [{ name: 'A' }, { name: 'B' }] };
    const apart = ({ seats }) => seats[0].place[0] - seats[1].place[0];
    const { fov } = (await compiledThrow(sceneOf([], seated))).shot.camera;
    const zoom = Math.tan(radians(fov / 2)) / Math.tan(radians(80 / 2));
    expect(apart(await reportOf(wide, seated)) / apart(await reportOf([], seated))).toBeCloseTo(zoom, 2);
  });

  test.each([
    [{ type: 'coin', keys: [{ time: 2 }, { time: 1 }] }, /before the one above it/],
    [{ type: 'coin', keys: [{ time: 'rest' }] }, /needs dice/],
    [{ type: 'coin', keys: [{ time: 1, mood: 'cheer' }] }, /"coin" takes no mood/],
    [{ type: 'coin', params: [1] }, /takes no params/],
    [{ at: [0, 0, 0] }, /one of `type`, `glsl` and `model`/],
    [{ glsl: join(folder, 'half.glsl') }, /half.glsl lacks vec3 albedo/],
    [
      {
        ...ball,
        bounds: [
          [1, 1, 1],
          [0, 2, 2],
        ],
      },
      /least corner/,
    ],
  ])('refuse %j', (prop, message) => expect(compile([prop])).rejects.toThrow(message));
});

describe('a scene module', () => {
  test('poses a prop, sets its numbers and paints it, and leaves plain data', async () => {
    const paint = (context, { time }) => {
      context.fillStyle = time < 1 ? '#ff0000' : '#0000ff';
      context.fillRect(0, 0, 4, 4);
    };
    const animate = ({ time }) => ({
      props: { ball: { at: [time, 1, 0], params: [2 * time] } },
      camera: { fov: 30 + time },
    });
    const { film, at, place } = await compile(
      [{ ...ball, name: 'ball', textures: [{ paint, width: 4, height: 4, animated: true }] }],
      { animate },
    );
    expect([place(2), at(2).params[0], at(2).camera.fov]).toEqual([[2, 1, 0], [4], 32]);
    const red = (time) => texelsIn(film, at(time).textures[0][0]).data[0];
    expect([red(0.5), red(2), Object.keys(film.textures).length]).toEqual([255, 0, 2]);
    expect(structuredClone(film).glsl['ball.glsl']).toBe(BALL);
  });

  test.each([
    [() => ({ props: { bal: {} } }), /no prop has the name "bal". The names are ball/],
    [() => ({ props: { ball: { at: [Number.NaN, 0, 0] } } }), /drawing 0: props.ball.at.0/],
    [({ drawing }) => (drawing < 3 ? {} : JSON.parse('{')), /animate failed at drawing 3/],
  ])('has its mistakes named: %#', (animate, message) =>
    expect(compile([{ ...ball, name: 'ball' }], { animate })).rejects.toThrow(message),
  );
});

describe('the character', () => {
  const face = ({ params }) => {
    const read = (name, part = 0) => params.at(-1)[indexInParams(name) + part];
    return { pupilX: read('PUPIL'), pupilY: read('PUPIL', 1), lid: read('LID'), smile: read('SMILE') };
  };

  test('keeps its pupils below its lids in every mood, even looking straight up', async () => {
    const keys = MOODS.map((mood, i) => ({ time: i / 2, mood }));
    const { film } = await compile([{ type: 'character', look_at: [0, 100, 1], keys }]);
    const open = film.setups.map(face).filter(({ lid }) => lid > -0.5);
    expect(open.length).toBeGreaterThan(30);
    for (const { pupilY, lid } of open) expect(pupilY).toBeLessThan(lid - 0.1);
  });

  test('looks where it is told, and blinks for one drawing', async () => {
    const { at } = await compile([
      {
        type: 'character',
        look_at: [-9, 4, 5],
        keys: [
          { time: 1, blink: true },
          { time: 2, look_at: [9, 4, 5] },
        ],
      },
    ]);
    expect([face(at(0)).pupilX < -0.1, face(at(2)).pupilX > 0.1]).toEqual([true, true]);
    expect([11, 12, 13].map((drawing) => face(at(drawing / 12)).lid < -0.5)).toEqual([false, true, false]);
  });

  test('reports a hand out of reach, and only that', async () => {
    expect((await compile([{ type: 'character', reach_left: [3, 3, 1] }])).warnings).toEqual([]);
    expect((await compile([{ type: 'character', keys: [{ time: 1, reach_left: [9, 2.6, 0] }] }])).warnings).toEqual([
      expect.stringMatching(/reach_left is 5.2 cm out of reach at 1.00 s/),
    ]);
  });

  test('cheers or slumps at the result', async () => {
    const smile = async (roll, needs) =>
      face(
        (
          await compile([{ type: 'character', at: [0, 0, -30], needs, keys: [{ time: 'rest', mood: 'verdict' }] }], {
            roll,
          })
        ).at(6.5),
      ).smile;
    expect([await smile('1d6@5'), await smile('1d6@2'), await smile('1d6@5', 6)]).toEqual([1, -1, -1]);
  });
});

describe('the helpers', () => {
  const part = fc.double({ min: -5, max: 5, noNaN: true });
  const point = fc.tuple(part, part, part);

  test('ik keeps both bones their length, and says whether the hand got there', () => {
    const holds = (hand, pole) => {
      const limb = ik([0, 0, 0], hand, 2, 1.5, pole);
      expect(distance([0, 0, 0], limb.elbow)).toBeCloseTo(2, 4);
      expect(distance(limb.elbow, limb.hand)).toBeCloseTo(1.5, 4);
      expect(limb.reached).toBe(distance(limb.hand, hand) < 1e-6);
    };
    fc.assert(fc.property(point, point, holds), { seed: 1 });
  });

  test('a matrix turns a point as its quaternion does', () => {
    expect(mat3.apply(mat3.rotation([0, 1, 0], 90), [1, 0, 0])[2]).toBeCloseTo(-1);
    const holds = ([x, y, z], probe) => {
      const matrix = mat3.multiply(mat3.rotation([1, 0, 0], 40 * x), mat3.rotation([y, 1, 0], 40 * z));
      expect(distance(mat3.apply(matrix, probe), rotate(mat3.toQuat(matrix), probe))).toBeLessThan(1e-9);
    };
    fc.assert(fc.property(point, point, holds), { seed: 1 });
  });
});

test.each([
  ['1d100@100', true],
  ['1d100@51', true],
  ['1d100@50', false],
  ['2d20kl@20,10', false],
])('by default the character takes %s for a win: %s', async (roll, isWin) => {
  const action = await compiledThrow(sceneOf([], { roll }));
  expect(hasWon(action, action.restingResults[0])).toBe(isWin);
});
