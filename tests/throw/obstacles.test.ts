import { describe, expect, test } from 'vitest';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { loadStyle } from '../../src/scene/style.ts';
import { obstacleOf } from '../../src/stage/props/obstacle.ts';
import { compiledThrow } from '../support/compile.ts';
import { glanceFaultsOf, knockFaultsOf, ownProp, SWAT, thrownScene } from '../support/obstacles.ts';

const style = loadStyle();
const knocksOf = ({ report }) => report.impacts.filter(({ prop }) => prop);

describe("a stage's obstacle", () => {
  const KEYS = { roll: '1d20', seed: '3', stage: { preset: 'game-night' } };

  test('is hit in view, sounds like its material, and changes the throw but not the result', async () => {
    const action = await thrownScene(KEYS);
    const bare = await thrownScene({ ...KEYS, stage: { ...KEYS.stage, bare: true } });
    expect(knocksOf(action)[0]).toMatchObject({ prop: 'book', against: 'paper' });
    expect(glanceFaultsOf(action)).toEqual([]);
    expect(glanceFaultsOf({ ...bare, scene: action.scene, shot: action.shot })).toContain('not hit in view');
    expect([bare.shot.obstacle, knocksOf(bare)]).toEqual([undefined, []]);
    expect(action.report.total).toBe(bare.report.total);

    const forced = await thrownScene({ ...KEYS, result: [(action.report.total % 20) + 1] });
    expect(forced.report.posesHash).toBe(action.report.posesHash);
    expect(forced.shot).toEqual(action.shot);
  });

  test('stands in the same place whichever die is dropped', async () => {
    const [first, second] = await Promise.all(
      [
        [3, 18],
        [18, 3],
      ].map((result) => thrownScene({ ...KEYS, roll: '2d20kh1', result })),
    );
    expect(first.shot.obstacle).toBeDefined();
    expect([second.shot.obstacle, second.report.posesHash]).toEqual([first.shot.obstacle, first.report.posesHash]);
  });

  test.each([
    { table: {} },
    { table: { look: 'none' } },
    { throw: { by: 'cup' } },
    { throw: { repeat: 2 } },
    { camera: { position: [0, 10, 10] } },
    { stage: { ...KEYS.stage, props: [{ type: 'mug', at: [20, 0, 0] }] } },
  ])('is not offered with %j', (keys) => {
    expect(obstacleOf(sceneSchema.parse(KEYS), style)).toBeDefined();
    expect(obstacleOf(sceneSchema.parse({ ...KEYS, ...keys }), style)).toBeUndefined();
  });
});

describe('a moving prop', () => {
  test('knocks a die where it is drawn, before the cut, if it is keyed in seconds', async () => {
    const action = await thrownScene({ roll: '1d20', seed: '2', ...SWAT });
    expect(knocksOf(action)[0]).toMatchObject({ prop: 'it', against: 'felt' });
    expect(knocksOf(action)[0].time).toBeLessThan(action.report.shots[1].start);
    expect([action.warnings, knockFaultsOf(action)]).toEqual([[], []]);
    const late = SWAT.stage.props[0].keys.map((key) => ({ ...key, time: key.time + 0.5 }));
    const scene = sceneSchema.parse({ roll: '1d20', seed: '2', ...ownProp('eraser', [-7, 0, 0], late) });
    expect(knockFaultsOf({ ...action, scene })).toContain('bounces off air');
  });

  const sweep = (time) => ownProp('eraser', [-8, 0, 0], [{ time }, { time: 3.6, at: [8, 0, 0] }]);
  const animate = ({ time }) => ({ props: { it: { at: [-8 + 4 * time, 0, 0] } } });
  test.each([
    ['that rest times', sweep('rest')],
    ['that comes after the result', sweep(2.8)],
    ['that a script moves', { ...ownProp('eraser', [-8, 0, 0], []), animate }],
  ])('%s is avoided', async (_, keys) => {
    const action = await thrownScene({ roll: '1d20', seed: '1', ...keys });
    expect([action.warnings, knocksOf(action), knockFaultsOf(action)]).toEqual([[], [], []]);
  });

  test('that follows the die is named in a warning, and leaves the result where it is', async () => {
    const follow = ({ dice: [die], time }) => (time > 3 ? { props: { it: { at: die.position } } } : {});
    const scene = sceneSchema.parse({ roll: '1d20', seed: '1', ...ownProp('eraser', [-8, 0, 0], []), animate: follow });
    const { warnings, drawings, restTime } = await compiledThrow(scene);
    expect(warnings).toEqual([expect.stringMatching(/^stage\.props\[0\] passes through a die at 3\.\d+ s.*animate/)]);
    expect(drawings.find(({ time }) => time >= restTime).poses).toEqual(drawings.at(-1).poses);
  });
});
