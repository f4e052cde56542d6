import { afterEach, expect, test, vi } from 'vitest';
import { shaderLibrary } from '../../src/browser/shader-library.ts';
import { MachineError } from '../../src/core/errors.ts';
import { CASES } from '../../src/jobs/self-test/cases.ts';
import { testPasses } from '../../src/jobs/self-test/compare.ts';
import { requireTestedGpu } from '../../src/jobs/self-test/gpu.ts';
import { browserRenderer } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';

const intact = { ...shaderLibrary() };
afterEach(() => {
  Object.assign(shaderLibrary(), intact);
  vi.unstubAllEnvs();
});

function breakShadows(replacement) {
  const file = 'fast/passes/shadow.glsl';
  expect(intact[file]).toContain('blocked = drShadowStrength');
  shaderLibrary()[file] = intact[file].replace('blocked = drShadowStrength', replacement);
}

/** This machine's Chrome under a GPU's name. */
const gpuWith = (driver) => ({
  open: async () => 'ANGLE (NVIDIA Corporation, NVIDIA H200)',
  driver: async () => driver,
  draw: vi.fn((...how) => browserRenderer.draw(...how)),
});

test('a GPU passes, and is tested again only when its driver changes', async () => {
  expect(await browserRenderer.driver()).toMatch(/\d+\.\d+/);
  vi.stubEnv('XDG_CACHE_HOME', folderWith());
  const gpu = gpuWith('580.1');
  for (const _ of [1, 2])
    await requireTestedGpu(gpu, () => {}).catch((error) =>
      expect.fail(`${error.message}\nIf the change is meant, run \`npm run golden\``),
    );
  expect(gpu.draw).toHaveBeenCalledTimes(CASES.length);

  breakShadows('blocked = 0. * drShadowStrength');
  const updated = requireTestedGpu(gpuWith('590.2'), () => {});
  await expect(updated).rejects.toBeInstanceOf(MachineError);
});

test.each([
  ['draws nothing', 'blocked = 0. * drShadowStrength', /off by \d+ levels/],
  ['does not compile', 'blocked = missing', /shadow.glsl:\d\d: 'missing'/],
])('a shader that %s is named', async (_, replacement, fault) => {
  breakShadows(replacement);
  expect((await testPasses(browserRenderer)).at(-1)).toEqual({ pass: 'shadow', fault: expect.stringMatching(fault) });
});

test('software is not tested, nor a GPU under DBC_NO_TEST', async () => {
  const [software, gpu] = [{ ...gpuWith('1'), open: async () => 'llvmpipe' }, gpuWith('1')];
  await requireTestedGpu(software, () => {});
  vi.stubEnv('DBC_NO_TEST', '1');
  await requireTestedGpu(gpu, () => {});
  expect([software.draw.mock.calls, gpu.draw.mock.calls]).toEqual([[], []]);
});
