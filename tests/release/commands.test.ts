import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dicereel } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';
import { fixture, flagsIn, missingFrom, RELEASES, recorded, shapeOf, withNoSolid } from './released.ts';

const folder = folderWith();
cpSync(fixture(''), folder, { recursive: true });
writeFileSync(join(folder, 'stored/rows.csv'), withNoSolid(readFileSync(fixture('stored/rows.csv'), 'utf8')));
const run = (line, env = {}) => dicereel(folder, withNoSolid(line).split(' '), env);

const flags = recorded('flags.json');
const secondFlags = recorded('second/flags.json');
const runs = RELEASES.flatMap(({ from }) => recorded(`${from}runs.json`));
const CHOICES = {
  render: ['albedo', 'normals', 'shadow', 'occlusion', 'bounds'],
  batch: ['mp4', 'mov', 'webm', 'gif'],
  stl: ['bodies', 'markings'],
};

test.each(Object.keys(flags))('%s keeps its flags', async (command) => {
  const { stdout } = await run(`${command} --help`);
  // An unknown command is taken for a roll, and gets render's help.
  expect(stdout).toContain(`dicereel ${command} `);
  expect(missingFrom(flagsIn(stdout), [...flags[command], ...secondFlags[command]])).toEqual([]);
  for (const choice of CHOICES[command] ?? []) expect(stdout).toMatch(new RegExp(`\\b${choice}\\b`));
});

test('a lost flag, and one that no longer takes a value, are noticed', async () => {
  const help = (await run('check --help')).stdout.replace('--sheet', '--page').replace(/--hold <\w+>/, '--hold');
  expect(missingFrom(flagsIn(help), flags.check)).toEqual(['--sheet=', '--hold=']);
});

test.each(runs)('$line keeps its exit code and its JSON', async ({ line, code, shape }) => {
  const ran = await run(`${line} --json`);
  expect(ran.code, ran.stderr).toBe(code);
  expect(missingFrom(shapeOf(ran.json()), shape)).toEqual([]);
  for (const output of ran.json().outputs ?? []) expect(existsSync(join(folder, output))).toBe(true);
});

test('a lost key and a retyped one are noticed, and a new one is allowed', async () => {
  const { line, shape } = runs.find((one) => one.line.startsWith('odds'));
  const { mean, max, ...rest } = (await run(`${line} --json`)).json();
  const altered = { ...rest, average: mean, max: String(max) };
  expect(missingFrom(shapeOf(altered), shape)).toEqual(['.mean: number', '.max: number']);
});

test('every released name is still listed', async () => {
  const listed = (await run('list --json')).json();
  for (const [kind, released] of RELEASES.flatMap(({ from }) => Object.entries(recorded(`${from}names.json`)))) {
    expect(listed[kind].map(({ name }) => name)).toEqual(expect.arrayContaining(released));
  }
});

test('a quiet roll prints only its total, and --version a version', async () => {
  expect((await run('roll 1d6@4+1 --quiet')).stdout).toBe('5\n');
  for (const flag of ['-V', '--version']) expect((await run(flag)).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

test('an unknown flag exits 2, and a missing Chrome 3', async () => {
  expect((await run('roll 1d6 --no-such-flag')).code).toBe(2);
  const lacking = await run('1d6 --at rest --json', { CHROME_PATH: join(folder, 'no-chrome') });
  expect([lacking.code, lacking.json()]).toMatchObject([3, { error: expect.any(String), exitCode: 3 }]);
});
