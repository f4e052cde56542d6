import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, roll } from '../../src/index.ts';
import { inspectClip } from '../../src/jobs/inspect.ts';
import { RECIPE_FORMAT } from '../../src/jobs/recipe/migrate.ts';
import { fromComment } from '../../src/jobs/recipe/recipe.ts';
import { version } from '../../src/machine/version.ts';
import { probe, tagFile } from '../../src/media/probe.ts';
import { fixture } from '../release/released.ts';
import { folderWith } from '../support/scratch.ts';
import { ffmpeg } from '../support/video.ts';

/** Made by 0.1.0 with `land_at = "50%"`. */
const PERCENT = fixture('second/clips/percent/percent.mp4');
const recipeIn = async (clip) => fromComment(clip, (await probe(clip)).comment);

/** That clip, with some of its migrated recipe's keys changed. */
async function clipWith(changes) {
  const folder = folderWith({ tags: tagFile(JSON.stringify({ ...(await recipeIn(PERCENT)), ...changes })) });
  const clip = join(folder, 'made.mp4');
  ffmpeg('-i', PERCENT, '-f', 'ffmetadata', '-i', join(folder, 'tags'), '-map_metadata', '1', '-c', 'copy', clip);
  return clip;
}

async function warningsOf(clip) {
  const warnings = [];
  await roll(clip, { onWarning: (message) => warnings.push(message) });
  return warnings;
}

test.each(['clip/pebble.mp4', 'second/clips/package/package.mp4', 'second/clips/percent/percent.mp4'])(
  "the recipe of %s has no format, and is migrated to today's with nothing lost",
  async (name) => {
    const stored = JSON.parse((await probe(fixture(name))).comment);
    expect(stored).not.toHaveProperty('format');
    expect(await recipeIn(fixture(name))).toEqual({ companions: {}, ...stored, format: RECIPE_FORMAT });
  },
);

test('a time that was written as a percentage is stored as the seconds that the clip used', async () => {
  expect((await recipeIn(PERCENT)).scene.throw.land_at).toBe(0.5);
});

test('a clip of another version warns, and one of this version does not', async () => {
  expect(await warningsOf(PERCENT)).toEqual([
    expect.stringContaining(`made by dicereel 0.1.0, and this is ${version}`),
  ]);
  expect(await warningsOf(await clipWith({ dicereel: version }))).toEqual([]);
});

test('a recipe of a later format is refused, whatever else has changed in it', async () => {
  const clip = await clipWith({ dicereel: '9.0.0', format: RECIPE_FORMAT + 1, view: 'unheard of' });
  for (const open of [() => roll(clip), () => inspectClip(clip, {})]) {
    const error = await open().catch((refusal) => refusal);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/made.mp4 was made by dicereel 9.0.0.*has format \d+.*Upgrade dicereel/);
  }
});

test.each(['', 'a holiday', 'null', '{}', '{"dicereel":"0.1.0"}'])('the comment %j is no recipe', (comment) => {
  expect(fromComment('a.mp4', comment)).toBeUndefined();
});
