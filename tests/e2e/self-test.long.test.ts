import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CASES } from '../../src/jobs/self-test/cases.ts';
import { packageRoot } from '../../src/machine/package-root.ts';
import { dicereel } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

test.each([{}, { DBC_BACKEND: 'swiftshader' }])('doctor --test passes with %j', async (env) => {
  const run = await dicereel(folderWith(), ['doctor', '--test', '--json'], env);
  expect([run.code, run.json().test]).toEqual([0, CASES.map(({ pass }) => ({ pass }))]);
});

test.each([
  ['path', 'path/passes/add-radiance.glsl', 'path.directRadiance * intersection.visibility', 'path.directRadiance'],
  ['refraction', 'fast/dice/glass.glsl', 'return vec4(light,', 'return vec4(light.grb,'],
])('doctor --test exits 3, and names the pass "%s", if %s is wrong', async (pass, file, right, wrong) => {
  const root = folderWith();
  for (const part of ['package.json', 'bin', 'dist', 'glsl', 'styles', 'self-test'])
    cpSync(join(packageRoot, part), join(root, part), { recursive: true });
  symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'));
  writeFileSync(join(root, 'glsl', file), readFileSync(join(root, 'glsl', file), 'utf8').replace(right, wrong));
  const { code, stderr } = await dicereel(root, ['doctor', '--test'], {}, root);
  expect([code, stderr]).toEqual([3, expect.stringContaining(`The pass "${pass}" draws wrongly`)]);
});
