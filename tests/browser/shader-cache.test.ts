import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ShaderCache } from '../../src/browser/shader-cache.ts';
import { folderWith } from '../support/scratch.ts';

let root: string;
beforeEach(() => {
  vi.stubEnv('XDG_CACHE_HOME', folderWith());
  root = join(process.env.XDG_CACHE_HOME, 'dicereel/shaders');
  let now = 1e12;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Stands in for one run of Chrome. */
function start(kind = 'egl') {
  const profile = folderWith();
  const [cache, index] = [new ShaderCache(profile, kind), join(profile, 'Default/GPUCache/index')];
  cache.restore();
  return {
    found: existsSync(index) ? readFileSync(index, 'utf8').trim() : undefined,
    end(programs) {
      mkdirSync(join(index, '..'), { recursive: true });
      if (programs) writeFileSync(index, ' '.repeat(400) + programs);
      cache.save();
    },
  };
}

test("a run finds the last one's programs, but not another back end's, and writes nothing if it adds none", () => {
  start().end('first');
  const kept = readdirSync(root);
  const again = start();
  again.end();
  expect([again.found, start('vulkan').found, readdirSync(root)]).toEqual(['first', undefined, kept]);
});

test('runs at once leave one whole copy', () => {
  start().end('first');
  const [one, other] = [start(), start()];
  one.end('one');
  other.end('other');
  expect([start().found, readdirSync(root).length]).toEqual(['other', 1]);
});

test('it is bounded, can be turned off, and does without a folder', () => {
  for (const kind of 'abcde') start(kind).end(kind);
  expect(readdirSync(root)).toHaveLength(3);
  vi.stubEnv('DBC_SHADER_CACHE_MB', '0');
  expect(start('e').found).toBeUndefined();
  vi.stubEnv('DBC_SHADER_CACHE_MB', '0.003');
  start('e').end('too much'.repeat(200));
  expect(start('e').found).toBeUndefined();
  vi.stubEnv('XDG_CACHE_HOME', join(folderWith({ file: '' }), 'file'));
  start().end('lost');
  expect(start().found).toBeUndefined();
});
