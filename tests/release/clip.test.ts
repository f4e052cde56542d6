import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dicereel } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';
import { fixture, fullResultsOf, missingFrom, recorded, resultsOf, shapeOf } from './released.ts';

const released = recorded('clip/report.json');

function folderWithClip(from = 'clip') {
  const folder = folderWith();
  cpSync(fixture(from), folder, { recursive: true });
  return folder;
}

test("the release's clip is made again, with its results and its report's keys", async () => {
  const made = await dicereel(folderWithClip(), ['pebble.mp4', '-o', 'again.mp4', '--json']);
  expect(made.code, made.stderr).toBe(0);
  expect(resultsOf(made.json())).toEqual(released.results);
  expect(made.json()).toMatchObject({ roll: released.roll, seed: released.seed, frames: released.frames });
  expect(missingFrom(shapeOf(made.json()), released.shape)).toEqual([]);
});

test("the second release's post is made again, with its results, its text and its report's keys", async () => {
  const post = recorded('second/clips/post/report.json');
  const made = await dicereel(folderWithClip('second/clips/post'), ['post.mp4', '-o', 'again.mp4', '--json']);
  expect(made.code, made.stderr).toBe(0);
  expect(fullResultsOf(made.json())).toEqual(post.results);
  expect(made.json()).toMatchObject({ roll: post.roll, seed: post.seed, frames: post.frames });
  const shown = made.json().overlays.map(({ text, image }) => text ?? image);
  expect(missingFrom(shown, post.shown)).toEqual([]);
  expect(missingFrom(shapeOf(made.json()), post.shape)).toEqual([]);
});

// One names a folder of dice, and the other was made with `land_at = "50%"`.
test.each(['package', 'percent'])("the second release's %s.mp4 keeps its results", async (name) => {
  const rolled = await dicereel(folderWithClip(`second/clips/${name}`), ['roll', `${name}.mp4`, '--json']);
  expect(rolled.code, rolled.stderr).toBe(0);
  expect(fullResultsOf(rolled.json())).toEqual(recorded(`second/clips/${name}/report.json`).results);
});

test('check reads its recipe, and finds only that it is too short to post', async () => {
  const { recipe, faults } = (await dicereel(folderWithClip(), ['check', 'pebble.mp4', '--json'])).json();
  expect(recipe).toMatchObject({ dicereel: '0.1.0', seed: released.seed, scene: { roll: released.roll } });
  expect(faults.map(({ kind }) => kind)).toEqual(['platform']);
});

test('another seed fails the comparison', async () => {
  const rolled = await dicereel(folderWithClip(), ['roll', 'pebble.mp4', '--seed', 'another', '--json']);
  expect(resultsOf(rolled.json())).not.toEqual(released.results);
});

test("an altered include is not taken for the recipe's", async () => {
  const folder = folderWithClip();
  appendFileSync(join(folder, 'shape.glsl'), 'float altered;\n');
  const { code, stderr } = await dicereel(folder, ['roll', 'pebble.mp4']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('shape.glsl')]);
});
