import { expect, test } from 'vitest';
import { roll } from '../../dist/index.js';
import { folderWith } from '../support/scratch.ts';
import { argumentsOf, fixture, fullResultsOf, recorded, resultsOf } from './released.ts';

const cases = recorded('results.json');
const isFile = ({ input }) => /\.(toml|json)$/.test(input);

// A key that is no longer read is an error in a scene, but only a warning in a package.
test.each(cases.filter(isFile))('$input opens whole, and keeps its results', async ({ input, results }) => {
  const warnings = [];
  const report = await roll(fixture(input), { onWarning: (message) => warnings.push(message) });
  expect(resultsOf(report)).toEqual(results);
  expect(warnings.filter((message) => message.includes('diceset.toml'))).toEqual([]);
});

test.each(cases.filter((one) => !isFile(one)))('$input keeps its results', async ({ input, set, results }) => {
  expect(resultsOf(await roll(input, { set }))).toEqual(results);
});

const second = recorded('second/results.json');

test.each(second)('second release: $input with $set keeps its results', async (recording) => {
  expect(fullResultsOf(await roll(...argumentsOf(recording)))).toEqual(recording.results);
});

test('another outcome of the same dice fails the comparison', async () => {
  const { input, set, results } = second.find((one) => one.input.choices);
  const [first, ...others] = input.choices;
  const altered = fullResultsOf(await roll({ choices: [...others, first] }, { set }));
  expect(altered.dice).toEqual(results.dice);
  expect(altered).not.toEqual(results);
});

test('another seed fails the comparison', async () => {
  const { input, results } = cases.find((one) => one.input === 'examples/wild-magic.toml');
  expect(resultsOf(await roll(fixture(input), { set: { seed: 'another' } }))).not.toEqual(results);
});

test('a key that a package no longer reads would be noticed', async () => {
  const dice =
    'format = 1\n[set]\nid = "old"\nname = "Old"\nversion = "1.0.0"\n[[die]]\nid = "d2"\nshape = "coin"\nfaces = [1, 2]';
  const set = { 'dice.package': folderWith({ 'diceset.toml': `${dice}\nforgotten = 1` }) };
  const warnings = [];
  await roll('1d2', { set, onWarning: (message) => warnings.push(message) });
  expect(warnings).toContainEqual(expect.stringContaining('diceset.toml'));
});
