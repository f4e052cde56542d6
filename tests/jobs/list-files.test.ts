import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { inputsOf } from '../../src/jobs/input-files.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { holdsUnshown } from '../../src/jobs/recipe/unshown.ts';
import { filesToWatch } from '../../src/preview/scene-files.ts';
import { filesOf } from '../../src/scene/read/files.ts';
import { settingOf } from '../../src/scene/read/settings.ts';
import { renderNoise, workIn } from '../support/stand-in.ts';

const LIST = Buffer.from('Zoë\nAnn\nBo\nCy\n', 'latin1');
const ENCODING = { encoding: 'windows-1252' };

test("a list's file is an input, is watched, and gives way to a flag's choices", async () => {
  workIn({
    'a.toml': 'choices_file = "a.txt"\n[[round]]\n[[round]]\nchoices_file = "b.txt"',
    'a.txt': LIST,
    'b.txt': LIST,
  });
  const job = await readJob('a.toml', []);
  const files = expect.arrayContaining([resolve('a.txt'), resolve('b.txt')]);
  expect(inputsOf(job).map(({ path }) => path)).toEqual(files);
  expect(filesToWatch('a.toml', filesOf(job.scene))).toEqual(files);
  const { scene } = await readJob('a.toml', [settingOf('--set', 'round.1.choices', 'x,y')]);
  expect(scene.round[1]).toEqual({ choices: ['x', 'y'] });
});

test('a clip replays with the list that it had, which its recipe does not hold', async () => {
  workIn({ 'a.toml': 'choices_file = "a.txt"', 'a.txt': LIST });
  const { choice } = await renderNoise('a.toml', { out: 'a.mp4', ...ENCODING });
  expect(readFileSync('a.mp4', 'latin1')).toMatch(/"choices_file":"a.txt"/);
  const [{ outcome, stakes }] = (await planScene((await readJob('a.mp4', [])).scene)).story.played;
  expect([outcome.text, stakes.choices.names[0]]).toEqual([choice.text, 'Zoë']);
  writeFileSync('a.txt', 'Ann\nBo\n');
  await expect(readJob('a.mp4', [])).rejects.toThrow(/choices_file needs a.txt .* has changed/);
});

test.each([
  ['not Ann', false],
  ['>=3', false],
  ['not Bo', true],
])('a condition %j keeps the recipe out of a clip that shows only Ann: %s', async (when, expected) => {
  workIn({ 'a.toml': `choices_file = "a.txt"\noutcome = [{ when = "${when}", text = "Ann" }]`, 'a.txt': LIST });
  const { scene } = await readJob('a.toml', [], ENCODING);
  expect(holdsUnshown(scene, { overlays: [{ text: 'Ann' }] })).toBe(expected);
});
