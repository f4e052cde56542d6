import { describe, expect, test } from 'vitest';
import { blurRadius, project } from '../../src/core/camera.ts';
import { toLocal } from '../../src/core/pose.ts';
import { distance } from '../../src/core/vector.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { PROPS } from '../../src/scene/schema/stage.ts';
import { response } from '../../src/stage/alive/acting.ts';
import { hasWon } from '../../src/stage/alive/direction.ts';
import { castFilm, facesIn, faultsOfCut, living, NOTE, rigValue } from '../support/cast.ts';
import { compiledThrow } from '../support/compile.ts';

const BRIEF = { film: { duration: 0.5 } };

test('every prop but scenery comes alive, above the desk and with a pose of finite numbers', async () => {
  const types = PROPS.filter((type) => !['crumbs', 'string-lights', 'wall'].includes(type));
  const { film } = await castFilm(
    types.map((type) => living(type, { mood: 'cheer' })),
    { film: { duration: 0.1 } },
  );
  const rigs = film.movers.filter(({ shader }) => shader.contract === 'alive');
  expect(rigs.length).toBe(types.length);
  for (const { params, bounds } of rigs) expect([...params, ...bounds.max].every(Number.isFinite)).toBe(true);
  // Even the paper clip, which lies 1 mm high, stands up.
  expect(Math.min(...rigs.map(({ bounds }) => bounds.max[1]))).toBeGreaterThan(2);
});

test('a move anticipates, overshoots, and is then still', () => {
  const curve = Array.from({ length: 101 }, (_, i) => response(i / 100, 0.3));
  expect(Math.min(...curve)).toBeLessThan(-0.1);
  expect(Math.max(...curve)).toBeCloseTo(1.3, 1);
  expect(curve.at(-1)).toBe(1);
});

test('each of the cast moves in its own way, and blinks unasked', async () => {
  const cast = ['paper-clip', 'sticky-note', 'stapler', 'mug'];
  const { film } = await castFilm(cast.map((type) => living(type, { mood: 'happy' })));
  const varies = (read) =>
    cast.filter((_, i) => new Set(film.setups.map(({ params }) => `${read(params[i])}`)).size > 3);
  expect(varies((params) => rigValue(params, 'BEND', 3))).toEqual(['paper-clip', 'sticky-note']);
  expect(varies((params) => rigValue(params, 'FLUTTER', 3))).toEqual(['sticky-note']);
  expect(varies((params) => params[9])).toEqual(['stapler']);
  for (const i of cast.keys()) expect(film.setups.some(({ params }) => rigValue(params[i], 'LID') < 0)).toBe(true);
});

describe('holding', () => {
  test('picks a note up, carries it beside its face behind its arm, and leaves it where it puts it down', async () => {
    const keys = [
      { time: 0.5 },
      { time: 1.5, holds: 'note' },
      { time: 2.5, at: [5, 0, 0] },
      { time: 3.5, holds: false },
      { time: 4, at: [-5, 0, 0] },
    ];
    const { at, warnings } = await castFilm([{ type: 'character', at: [0, 0, 0], keys }, NOTE]);
    const note = (time) => at(time).poses[1].position;
    expect(warnings).toEqual([]);
    expect([note(0)[1], note(0.5)[1], note(3.5)[1]]).toEqual([0, 0, 0]);
    expect(note(1.5)[1]).toBeGreaterThan(3.8);
    expect(note(2.5)[0] - note(1.5)[0]).toBeCloseTo(5, 0);
    expect(note(4)).toEqual(note(3.5));
    const { poses, params } = at(2.5);
    const arm = rigValue(params[0], 'LEFT_ARM', 9);
    const [root, , wrist] = [0, 3, 6].map((i) => toLocal(poses[1], [arm[i] + 5, arm[i + 1], arm[i + 2]]));
    // In the note's frame, +y is its written side and its edge is at x = -3.8.
    expect(distance([wrist[0], wrist[1], 0], [-3.8, 0, 0])).toBeLessThan(0.3);
    expect(wrist[1]).toBeGreaterThan(0.1);
    expect(root[0]).toBeLessThan(-4.5);
  });

  test('warns of a prop that is out of reach', async () => {
    const holder = { type: 'character', keys: [{ time: 1, holds: 'note' }] };
    const { warnings } = await castFilm([holder, { ...NOTE, at: [30, 0, 0] }]);
    expect(warnings).toEqual([expect.stringMatching(/too far from "note" to pick it up/)]);
  });
});

describe('a film with a cast', () => {
  const props = [living('stapler', { holds: 'note' }), { ...NOTE, text: '{total} {as is}' }];
  const filmOf = (value) => castFilm(props, { roll: `1d6@${value}`, title: 'Will it?' });

  test('is cut in four, and tells nothing until the dice rest', async () => {
    const [won, lost] = [await filmOf(6), await filmOf(1)];
    const { shots, restTime } = won.film.report;
    expect(shots.map(({ start }) => start)).toEqual([0, 1.25, expect.any(Number), 5.25]);
    const cast = ({ at, film }, time) => {
      const { params, poses, textures } = at(time);
      return JSON.stringify([params[1], poses.slice(1), film.textures[textures[2][0]].hash]);
    };
    for (let time = 0; time < restTime - 0.01; time += 1 / 12) expect(cast(won, time)).toBe(cast(lost, time));
    expect(cast(won, restTime)).not.toBe(cast(lost, restTime));
    expect([won, lost].map(({ at }) => rigValue(at(6.5).params[1], 'SMILE'))).toEqual([1, -1]);
    expect(faultsOfCut(won.film)).toEqual([]);

    const blurred = structuredClone(won.film);
    for (const { camera } of blurred.setups) camera.focus *= 1.3;
    expect(faultsOfCut(blurred)).toContain('blurred eyes');
  });

  test('a loop shows the reaction, and then ends as it began', async () => {
    const { film, at } = await castFilm(props, { roll: '1d6@1', film: { loop: true } });
    const { start, end } = film.report.shots.at(-2);
    const [first, reacting, last] = [0, (start + end) / 2, (film.frames - film.hold) / film.fps].map(at);
    expect(end - start).toBeGreaterThan(1.5);
    expect([first, reacting, last].map(({ params }) => rigValue(params[1], 'SMILE'))).toEqual([1, -1, 1]);
    expect([last.camera, last.textures, last.poses[0]]).toEqual([first.camera, first.textures, null]);
    expect(distance(last.poses[2].position, first.poses[2].position)).toBeLessThan(0.3);
  });

  test('five stand in ranks in a tall frame, behind a blurred pencil that only their shots see', async () => {
    const five = ['paper-clip', 'stapler', 'sticky-note', 'pencil', 'mug'].map((type) => living(type));
    const { film, at } = await castFilm(five, { roll: '1d6', stage: { bare: false } });
    const faces = facesIn(film, 0);
    expect(faces.length).toBe(5);
    // In one row the clip's eye is 18 pixels wide.
    expect(Math.min(...faces.map(({ eye }) => eye))).toBeGreaterThan(27);
    expect(Math.max(...faces.map(({ blur }) => blur))).toBeLessThan(3);
    const { camera, poses } = at(0);
    expect(film.movers.at(-1).shader.file).toMatch(/pencil/);
    expect(blurRadius(camera, film, project(camera, film, poses.at(-1).position)[2])).toBeGreaterThan(12);
    const seen = film.report.shots.map(({ start }) => at(start).poses.at(-1) !== null);
    expect(seen).toEqual([true, false, false, true]);
  });

  test('a character throws from its hand, to the same result', async () => {
    const scene = (throws) =>
      sceneSchema.parse({ roll: '2d6', seed: 'a', stage: { props: [{ type: 'character', throws }] } });
    const [tossed, thrown] = [await compiledThrow(scene(false)), await compiledThrow(scene(true))];
    const values = ({ report }) => report.dice.map(({ value }) => value);
    expect(values(thrown)).toEqual(values(tossed));
    expect(thrown.warnings).toEqual([]);
    const [{ poses, holder }] = thrown.drawings;
    expect(distance(poses[0].position, holder[0].position)).toBeLessThan(1);
  });
});

test.each([
  [{ choices: ['Tea', 'Coffee'], result: [1] }, true],
  [{ roll: '1d6@6', outcome: [{ when: '6', text: 'Boom', effect: 'disaster' }] }, false],
])('the verdict on %j is a cheer: %s', async (keys, isWin) => {
  const action = await compiledThrow(sceneSchema.parse({ seed: 'a', ...keys }));
  expect(hasWon(action, action.restingResults[0])).toBe(isWin);
});

test('warns of a face that a film with no cuts leaves out', async () => {
  const { warnings } = await castFilm([living('mug')], {
    roll: '1d6',
    camera: { move: 'locked' },
    film: { duration: 1 },
  });
  expect(warnings).toEqual([expect.stringMatching(/face of stage.props\[0\] is outside the picture/)]);
});

const named = (name, holds) => living('mug', { name, holds });
test.each([
  [[living('mug', { holds: 'nite' }), NOTE], {}, '0.holds', /No prop has the name "nite".*Did you mean "note"/],
  [[named('a', 'a')], {}, '0.holds', /cannot hold itself/],
  [[named('a', 'b'), named('b', 'a')], {}, '0.holds', /"a" and "b" hold each other/],
  [[named('a', 'note'), named('b', 'note'), NOTE], BRIEF, '1.holds', /Two characters hold "note"/],
  [[{ type: 'mug', holds: 'note' }, NOTE], {}, '0.holds', /Only a prop with alive = true/],
  [[living('wall')], {}, '0.alive', /cannot be alive/],
  [[living('mug', { throws: true })], {}, '0.throws', /needs dice/],
  [
    [living('mug', { throws: true }), living('mug', { throws: true })],
    { roll: 'd6' },
    '1.throws',
    /throws the dice already/,
  ],
  [[living('mug', { throws: true })], { roll: 'd6', throw: { by: 'cup' } }, '0.throws', /come from a cup/],
  [
    [living('paper-clip', { throws: true })],
    { roll: '4d6' },
    '0.throws',
    /can hold 2 of these dice, and the throw has 4/,
  ],
])('refuses %j', async (props, keys, key, message) => {
  await expect(castFilm(props, keys)).rejects.toMatchObject({
    key: `stage.props.${key}`,
    message: expect.stringMatching(message),
  });
});

test.each(['1', '2'])('dice are not let go inside a character that stands behind them, with seed %s', async (seed) => {
  const keys = { roll: '3d6', seed, title: 'Will it work?', stage: { props: [{ type: 'character', at: [0, 0, -6] }] } };
  expect((await compiledThrow(sceneSchema.parse(keys))).warnings).toEqual([]);
});
