import { expect, test } from 'vitest';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { loadStyle } from '../../src/scene/style.ts';
import { obstacleOf } from '../../src/stage/props/obstacle.ts';
import { glanceFaultsOf, knockFaultsOf, ownProp, SWAT, thrownScene } from '../support/obstacles.ts';

const STAGES = ['study', 'office', 'tavern', 'game-night', 'wizard'];
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);

test.each([
  ['1d20', 18],
  ['2d6', 12],
  ['d4+d6+d8+d10+d10+d12+d20', 5],
])(
  'of 60 seeds of %s, at least %i glance off a prop, and all that have one hit it in view',
  async (roll, least) => {
    let count = 0;
    for (const seed of seeds(60)) {
      const keys = { roll, seed: `${seed}`, stage: { preset: STAGES[seed % STAGES.length] } };
      if (!obstacleOf(sceneSchema.parse(keys), loadStyle())) continue;
      const action = await thrownScene(keys);
      if (!action.shot.obstacle) continue;
      count++;
      expect.soft([seed, action.warnings, glanceFaultsOf(action)]).toEqual([seed, [], []]);
    }
    expect(count).toBeGreaterThanOrEqual(least);
  },
  300_000,
);

/** A character's own shot comes first, so the throw starts at 1.25 s. */
const hop = ownProp(
  'character',
  [7, 0, 0],
  [{ time: 1.95 }, { time: 2.65, at: [1.5, 0, 0], hop: 0.6 }, { time: 3.25, at: [7, 0, 0] }],
);
test.each([
  ['a die', { roll: '1d20', ...SWAT }],
  ['dice on a beat', { roll: '2d6', throw: { land_at: 2.4 }, ...SWAT }],
  ['a die, as a character', { roll: '1d12', ...hop }],
  ['dice in a tray', { roll: '3d6', table: {}, ...SWAT }],
])(
  'a keyed prop knocks %s where it is drawn',
  async (_, keys) => {
    let knocked = 0;
    for (const seed of seeds(4)) {
      const action = await thrownScene({ seed: `${seed}`, ...keys });
      expect.soft([seed, action.warnings, knockFaultsOf(action)]).toEqual([seed, [], []]);
      knocked += Number(action.impacts.some(({ prop }) => prop));
    }
    expect(knocked).toBeGreaterThanOrEqual(3);
  },
  300_000,
);

test.each([
  [
    'jumps',
    [
      { time: 1.5, at: [0, 0, 0], ease: 'step' },
      { time: 1.9, at: [30, 0, 0], ease: 'step' },
    ],
  ],
  ['rushes', [{ time: 1.2 }, { time: 1.4, at: [30, 0, 0] }]],
])(
  'a prop that %s fires no die away',
  async (_, keys) => {
    for (const seed of seeds(3)) {
      const action = await thrownScene({ roll: '2d6', seed: `${seed}`, ...ownProp('mug', [-30, 0, 0], keys) });
      expect([action.warnings, knockFaultsOf(action)]).toEqual([[], []]);
      expect(Math.max(...action.impacts.map(({ speed }) => speed))).toBeLessThan(200);
    }
  },
  300_000,
);

test('a prop that no die can escape is warned of', async () => {
  const keys = [{ time: 'rest' }, { time: 'rest+1', at: [0, 0, 60] }];
  const { warnings } = await thrownScene({ roll: '1d20', seed: '1', ...ownProp('wall', [0, 0, -40], keys) });
  expect(warnings.join()).toMatch(/passes through a die/);
});
