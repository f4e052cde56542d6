import { expect, test } from 'vitest';
import { roll } from '../../dist/index.js';
import { argumentsOf, fixture, fullResultsOf, recorded, resultsOf } from './released.ts';

test.each(recorded('more-results.json'))('$input with $set keeps its results', async ({ input, set, results }) => {
  const folder = set['dice.package'] && { 'dice.package': fixture(set['dice.package']) };
  expect(resultsOf(await roll(input, { set: { ...set, ...folder } }))).toEqual(results);
});

const second = recorded('second/more-results.json');

test.each(second)('second release: $input with $set keeps its results', async (recording) => {
  expect(fullResultsOf(await roll(...argumentsOf(recording)))).toEqual(recording.results);
});
