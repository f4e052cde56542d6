import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { render } from '../../dist/index.js';
import { folderWith } from '../support/scratch.ts';
import { readStill } from '../support/stills.ts';
import { fixture } from './released.ts';

const HUES = {
  green: (r, g, b) => g > 2 * Math.max(r, b, 20),
  red: (r, g, b) => r > 2 * Math.max(g, b, 20),
  blue: (r, g, b) => b > 2 * Math.max(r, g, 20),
  yellow: (r, g, b) => Math.min(r, g) > 2 * Math.max(b, 20),
};
/** Pixels; the smallest part covers over twice as many. */
const VISIBLE = 60;

function huesIn(path) {
  const { data } = readStill(path);
  const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.subarray(4 * at, 4 * at + 3));
  const count = (hue) => pixels.filter((pixel) => HUES[hue](...pixel)).length;
  return Object.keys(HUES).filter((hue) => count(hue) > VISIBLE);
}

let right = [];
let wrong = [];
beforeAll(async () => {
  const folder = folderWith();
  cpSync(fixture('props'), folder, { recursive: true });
  const mug = join(folder, 'borrowed-mug.glsl');
  writeFileSync(mug, readFileSync(mug, 'utf8').replace('"props/mug.glsl"', '"objects/props/mug.glsl"'));
  const { outputs } = await render(join(folder, 'props.toml'), { at: [0, 1], out: join(folder, 'stills') });
  [right, wrong] = outputs.map(huesIn);
});

test('an include by the former folder is refused with the line to write, which the other tests have done', async () => {
  await expect(render(fixture('props/props.toml'), { at: [0], out: join(folderWith(), 'stills') })).rejects.toThrow(
    /borrowed-mug.glsl:2: .* write #include "objects\/props\/mug.glsl"/,
  );
});

test('known answers draw green, the environment blue, and the included mug yellow', () => {
  expect(right).toEqual(['green', 'blue', 'yellow']);
});

test('a wrong answer draws red, and what has gone is not seen', () => {
  expect(wrong).toEqual(['red']);
});
