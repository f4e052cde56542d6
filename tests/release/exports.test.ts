import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { copyOfPackage, repository } from '../support/installed.ts';
import { fixture, withNoSolid } from './released.ts';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const STRICT = '--strict --skipLibCheck --module nodenext --target es2022 --lib es2023 --types node'.split(' ');
const MISTAKEN = `import { roll, shake } from 'dicereel';
export const total: string = (await roll('1d6')).total;`;

// Inside a package, its own name leads to its exports, as it does for a user.
const copy = copyOfPackage();
const node = (...args) => spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8', timeout: 150_000 });

let typeErrors = [];
beforeAll(() => {
  const project = join(repository, 'scripts/tsconfig.types.json');
  expect(node(TSC, '-p', project, '--noCheck', '--outDir', join(copy, 'dist/types')).stdout).toBe('');
  cpSync(fixture('clip'), copy, { recursive: true });
  writeFileSync(join(copy, 'program.ts'), withNoSolid(readFileSync(fixture('program.ts'), 'utf8')));
  cpSync(fixture('second/program.ts'), join(copy, 'second.ts'));
  cpSync(fixture('second/examples'), join(copy, 'examples'), { recursive: true });
  writeFileSync(join(copy, 'mistaken.ts'), MISTAKEN);
  typeErrors = node(TSC, ...STRICT, 'program.ts', 'second.ts', 'mistaken.ts').stdout.match(/^\S.*/gm) ?? [];
});

const isMistaken = (error) => error.startsWith('mistaken.ts');

test("the programs written against each release fit today's types", () => {
  expect(typeErrors.filter((error) => !isMistaken(error))).toEqual([]);
});

test('a missing export and a key of another type do not', () => {
  expect(typeErrors.filter(isMistaken)).toEqual([expect.stringContaining('shake'), expect.stringContaining('string')]);
});

test("the second release's program runs", () => {
  const { stdout, stderr } = node('second.js');
  expect(stdout, stderr).toBe('All held.\n');
});

test('the program runs, and fails once an export behaves otherwise', () => {
  const { stdout, stderr } = node('program.js');
  expect(stdout, stderr).toBe('All held.\n');

  writeFileSync(join(copy, 'dist/altered.js'), "export * from './index.js';\nexport const flicker = () => 2;");
  const manifest = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, exports: './dist/altered.js' }));
  expect(node('program.js').stderr).toContain('AssertionError');
});
