import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { PRINT_PARTS } from '../../src/dice/stl/hako-mesh.ts';
import { overFootage } from '../../src/jobs/footage.ts';
import { manifestOf } from '../../src/jobs/manifest.ts';
import { jobFrom } from '../../src/jobs/read-job.ts';
import { soundtrack } from '../../src/jobs/soundtrack.ts';
import { printScene } from '../../src/jobs/stl.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { compiledFilm } from '../support/compile.ts';
import { CASES, IDLE_CASES, type OptionCase } from '../support/option-cases.ts';
import { file, writeMedia } from '../support/option-scenes.ts';
import { browserRenderer } from '../support/pictures.ts';
import { withKeys } from '../support/scene-keys.ts';

beforeAll(writeMedia);

const manifestFor = async (job) => manifestOf({ ...job, film: (await compiledFilm(job.scene)).film }, false);

/** What the user gets, as numbers. */
const SENSES = {
  async picture(job, seconds?: number) {
    const loaded = await manifestFor(job);
    const { film, over } = loaded.manifest;
    const frame = seconds === undefined ? film.frames - 1 : Math.floor(seconds * film.fps);
    const drawn = browserRenderer.draw(loaded, [Math.floor(frame / film.hold)]);
    const shown = over ? overFootage(film, { ...over, path: job.scene.over.clip }, [frame], drawn) : drawn;
    const pictures: Uint8Array[] = [];
    for await (const pixels of shown) pictures.push(Uint8Array.from(pixels));
    return pictures[0];
  },
  frames: async (job) => [(await manifestFor(job)).film.frames],
  sound: async (job) => (await soundtrack(await manifestFor(job))) ?? [],
  async stl({ scene }) {
    const parts: Buffer[] = [];
    for (const part of PRINT_PARTS) {
      await printScene(scene, part, file('part.stl'));
      parts.push(readFileSync(file('part.stl')));
    }
    return Buffer.concat(parts);
  },
};

/** The least step that counts, so that rounding and dither alone are no change. */
const LEAST = { picture: 4, frames: 1, sound: 0.01, stl: 1 };

const outcomes = new Map<string, ArrayLike<number>>();

/** Many cases start from the same scene, which is made once. */
async function outcomeOf({ key, base, sense = 'picture', at }: OptionCase, value) {
  const job = await jobFrom(sourceFromData(withKeys(base, { [key]: value }), 'test'), [], {});
  const id = JSON.stringify([sense, at, job.scene]);
  // A function leaves no trace in the id.
  if (typeof value === 'function') return SENSES[sense](job, at);
  if (!outcomes.has(id)) outcomes.set(id, await SENSES[sense](job, at));
  return outcomes.get(id);
}

/** The pairs of values between which nothing changes. */
async function idlePairs(option: OptionCase): Promise<string[]> {
  const { values, picks, sense = 'picture' } = option;
  const differ = (a, b) => a.length !== b.length || a.some((part, i) => Math.abs(part - b[i]) >= LEAST[sense]);
  const got: unknown[] = [];
  for (const value of values) got.push(await outcomeOf(option, value));
  const mayMatch = (i: number, j: number) => i > 0 && picks && [values[i], values[j]].includes(picks);
  return values.flatMap((later, j) =>
    values
      .slice(0, j)
      .flatMap((earlier, i) =>
        mayMatch(i, j) || differ(got[i], got[j]) ? [] : [`${inspect(earlier)} = ${inspect(later)}`],
      ),
  );
}

const named = (cases: OptionCase[]) => cases.map((option) => [option.key, option.sense ?? 'picture', option] as const);

test.each(named(CASES))('%s changes the %s', async (_key, _sense, option) => {
  expect(await idlePairs(option)).toEqual([]);
});

test.each(named(IDLE_CASES))('the sweep sees when %s leaves the %s as it was', async (_key, _sense, option) => {
  // Made afresh, so that noise between two runs would show.
  outcomes.clear();
  expect(await idlePairs(option)).toHaveLength(1);
});
