// reread.json holds recipes that 0.1.0 wrote, each with the results that it gave. Most are read otherwise today.
import { expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { migrate, RECIPE_FORMAT } from '../../src/jobs/recipe/migrate.ts';
import { recorded } from '../release/released.ts';
import { sceneWith } from '../support/posts.ts';

const cases = recorded('second/reread.json');

async function resultsOf({ scene }) {
  const rounds = (await planScene(sceneWith(scene))).story.played;
  return rounds.map(({ results: { total, dice, counts }, outcome }) => ({
    total,
    dice: dice.map((die) => `${die.landing.value} ${die.fate} ${die.throw}`).join(', '),
    symbols: counts.symbols,
    outcome: outcome?.text,
  }));
}

test.each(cases)('the recipe for $given replays with the results that it had', async ({ recipe, results }) => {
  expect(await resultsOf(migrate(recipe))).toEqual(results);
});

test.each(['3d6<=12', '(8d6)d6', '1d20ro1 adv', '2d20 adv', '1d20+5 # adv', '60d6!>=2', '3{combat} vs 2'])(
  "without its migration, %s would not, and today's recipes are left alone",
  async (roll) => {
    const { recipe, results } = cases.find((one) => one.recipe.scene.roll === roll);
    expect(await resultsOf(migrate({ ...recipe, format: RECIPE_FORMAT })).catch(String)).not.toEqual(results);
  },
);

test.each([
  ['8d6>=5', undefined, '8d6>=5'],
  ['1d20+5 adv', 'avrae', '1d20+5 adv'],
  ['3d6[a<3]<=12 # 3d6<=12', undefined, '3d6[a<3]cs<=12 # 3d6<=12'],
  ['brass:3d6r<3<=12+1 >= 2', undefined, 'brass:3d6r<3cs<=12+1 >= 2'],
  ['5+1d20ro1 dis', 'avrae', '5+2d20ro1kl1'],
])("a seat's %s in the dialect %s becomes %s", (roll, dialect, plain) => {
  const { scene } = migrate({ scene: { dialect, seat: [{ roll }], throw: {}, dice: {} } });
  expect(scene.seat).toEqual([{ roll: plain }]);
});
