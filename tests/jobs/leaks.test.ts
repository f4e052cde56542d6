import { copyFileSync, readFileSync, renameSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compileFilm } from '../../src/compile/compile.ts';
import { planScene } from '../../src/compile/plan.ts';
import { inspectClip } from '../../src/jobs/inspect.ts';
import { jobFrom, readJob } from '../../src/jobs/read-job.ts';
import { holdsUnshown } from '../../src/jobs/recipe/unshown.ts';
import { probe } from '../../src/media/probe.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { batchNoise, listing, renderNoise, workIn } from '../support/stand-in.ts';

const SECRET = '[[outcome]]\nwhen = "1"\ntext = "The butler did it"\n[[outcome]]\ntext = "Nobody knows"';
const rollOf = async (clip) => (await readJob(clip, [])).scene.roll;
const note = (at) => ({ stage: { preset: 'studio', props: [{ type: 'sticky-note', text: 'Psst', at }] } });
const outcomes = (...texts) => ({ roll: '1d100', outcome: [{ when: '1', text: texts[0] }, { text: texts[1] }] });
const post = { title: 'It\'s "my" {roll}...\nor not', handle: '@me', overlay: [{ text: 'Got {total}!' }] };

test.each([
  [false, { roll: '1d6[fire]' }],
  [false, { roll: '1d6 vs 3', ...post, outcome: [{ text: 'A {total}' }] }],
  [false, { choices: ['Pizza', 'Tacos'], theme: 'bold', ...post }],
  [false, { roll: '1d6', round: [{ label: 'Wit' }, { label: 'Grit' }], theme: 'paper', title: 'Me' }],
  [false, { roll: '1d6', seat: [{ name: 'Ann' }, { name: 'Bo' }], caption: { text: 'Won with {total}' } }],
  [false, { roll: '1d6', ...note([1, 0, -2]) }],
  [true, { roll: '1d6', ...note([300, 0, 0]) }],
  [true, { roll: '1d6@6' }],
  [true, { roll: '1d6', result: [6] }],
  [true, { roll: '1d6', total: 6 }],
  [true, { roll: '1d6', round: [{ result: [6] }, {}] }],
  [true, { roll: '1d6@6', round: [{ roll: '1d4' }] }],
  [true, { seat: [{ name: 'Ann', roll: '1d6@6' }, { name: 'Bo' }] }],
  [true, { roll: '1d6 # for Bo' }],
  [true, { roll: '1d6[poison]', caption: false }],
  [true, outcomes('Lost', 'Won')],
  [true, outcomes('Hit', 'Hit and run')],
])('holds what it does not show: %s, for %j', async (expected, keys) => {
  const data = { seed: 'a', stage: { preset: 'studio' }, film: { size: '108x192' }, ...keys };
  const { scene } = await jobFrom(sourceFromData(data, 'a'), [], {});
  expect(holdsUnshown(scene, (await compileFilm(await planScene(scene))).film)).toBe(expected);
});

test('no output of a forced scene tells of it, or of its unused text', async () => {
  workIn({ 'a.toml': `roll = "1d6@6"\n${SECRET}` });
  for (const name of ['a.mp4', 'a.mov', 'a.webm', 'a.gif', 'a.wav', ''])
    await renderNoise('a.toml', { out: `renders/${name}`, cover: name === '', check: false });
  const tells = (name) => /butler|1d6@6|forced/.test(readFileSync(join('renders', name), 'latin1'));
  expect(listing().filter(tells)).toEqual(['a.recipe.json']);
  for (const format of ['mp4', 'mov', 'webm']) {
    expect((await probe(`renders/a.${format}`)).comment).toBeUndefined();
    expect(await rollOf(`renders/a.${format}`)).toBe('1d6@6');
  }
});

test("a recipe beside its clip is found, is not taken for another's, and goes with its clip", async () => {
  workIn();
  await renderNoise('1d6@6', { out: 'a.mp4' });
  await renderNoise('1d6@5', { out: 'b.mp4' });
  expect(await inspectClip('a.mp4', {})).toMatchObject({ recipe: { forced: true, scene: { roll: '1d6@6' } } });
  renameSync('a.recipe.json', 'c.recipe.json');
  await expect(rollOf('a.mp4')).rejects.toThrow(/no recipe.* a\.recipe\.json/);
  expect((await inspectClip('a.mp4', {})).notes[0]).toContain('a.recipe.json');
  copyFileSync('b.mp4', 'c.mp4');
  await expect(rollOf('c.mp4')).rejects.toThrow('recipe of another clip');
  renameSync('a.mp4', 'c.mp4');
  expect([await rollOf('c.mp4'), await rollOf('c.recipe.json')]).toEqual(['1d6@6', '1d6@6']);

  await renderNoise('1d4', { out: 'b.mp4' });
  await renderNoise('1d4@1', { out: 'c.mp4', recipe: false });
  expect([listing('.'), await rollOf('b.mp4')]).toEqual([['b.mp4', 'c.mp4'], '1d4']);
});

test('a batch takes no recipe for a scene, makes a lost one again, and replays a clip from it', async () => {
  workIn({ 'a.toml': 'roll = "1d6@6"', 'more/soup.recipe.json': '{ "roll": "1d4" }' });
  const statuses = async (...paths) => (await batchNoise(paths)).map(({ input, status }) => `${input} ${status}`);
  const outputs = ['renders/a.mp4', 'renders/a.recipe.json'];
  expect(await batchNoise(['a.toml'])).toMatchObject([{ status: 'rendered', outputs }]);
  expect(await batchNoise(['a.toml', outputs[1]])).toMatchObject([{ status: 'skipped', outputs }]);
  await expect(statuses('renders')).rejects.toThrow('has no scenes');
  expect(await statuses('{renders,more}/*')).toEqual(['more/soup.recipe.json rendered']);
  unlinkSync(outputs[1]);
  expect(await statuses('a.toml')).toEqual(['a.toml rendered']);
  expect(await batchNoise([outputs[0]])).toMatchObject([{ total: 6, forced: true }]);
  expect(await rollOf('renders/a-again.mp4')).toBe('1d6@6');
});
