import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/machine/package-root.ts';
import { dicereel, QUICK } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';
import { readStill } from '../support/stills.ts';

const ENTRY = '\n[lawn]\nabout = "Mown grass"\nsound = "felt"\nroughness = 0.9\ncolor = "#20a020"\nown_colors = true\n';
const SHADER = `vec4 drGroundCheapMaterial() { return vec4(.02, .4, .02, PF(0)); }
DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  return drBaseSurface(drGroundCheapMaterial().rgb, vec3(0, 1, 0), PF(0));
}`;

/** A copy of the built package, to which only the entry and the file are added. */
const root = folderWith();
for (const name of ['bin', 'dist', 'glsl', 'styles', 'package.json'])
  cpSync(join(packageRoot, name), join(root, name), { recursive: true });
symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
appendFileSync(join(root, 'styles/tabletop3d/grounds.toml'), ENTRY);
writeFileSync(join(root, 'glsl/objects/grounds/lawn.glsl'), SHADER);

async function made(out, ...flags) {
  const { code, stderr } = await dicereel(root, ['d6', '--seed', 'a', ...QUICK, '-o', out, ...flags], {}, root);
  expect(code, stderr).toBe(0);
  return join(root, out);
}

test('a new ground is listed and accepted, and without its entry is refused', async () => {
  expect((await dicereel(root, ['list', 'grounds'], {}, root)).stdout).toMatch(/lawn +Mown grass/);
  expect((await dicereel(root, ['roll', 'd6', '--set', 'stage.ground=lawn'])).stderr).toContain('"lawn" is unknown');
});

test('it has the sound of its entry', async () => {
  const heard = async (ground) => readFileSync(await made(`${ground}.wav`, '--set', `stage.ground=${ground}`));
  const lawn = await heard('lawn');
  expect([lawn.equals(await heard('velvet')), lawn.equals(await heard('slate'))]).toEqual([true, false]);
});

test("a stage's own ground sounds as it does when the scene names it", async () => {
  const heard = async (...flags) => readFileSync(await made('office.wav', '--set', 'stage.preset=office', ...flags));
  expect((await heard()).equals(await heard('--set', 'stage.ground=laminate'))).toBe(true);
});

test.each([
  ['green', 1, []],
  ['red when it is dyed', 0, ['--set', 'stage.color=#c01010']],
])('it is drawn %s', async (_, channel, flags) => {
  const { data } = readStill(await made(`${channel}.png`, '--at', 'rest', '--set', 'stage.ground=lawn', ...flags));
  const corner = [...data.subarray(-4, -1)];
  expect(corner[channel]).toBeGreaterThan(1.5 * Math.max(...corner.toSpliced(channel, 1)));
});
