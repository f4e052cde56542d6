import { expect, test } from 'vitest';
import { chromeFlags, isSoftware, planAttempts } from '../../src/browser/backends.ts';

const plan = (platform, DBC_GPU, hasDevice) =>
  planAttempts({ platform, env: { DBC_GPU } }, hasDevice)
    .map(({ backend, accept }) => `${backend}:${accept}`)
    .join(' ');

test.each([
  ['linux', undefined, false, 'gl-egl:any swiftshader:any'],
  ['linux', undefined, true, 'gl-egl:hardware vulkan:hardware gl-egl:any swiftshader:any'],
  ['linux', '1', true, 'gl-egl:hardware vulkan:hardware'],
  ['linux', '0', true, 'gl-egl:software swiftshader:software'],
  ['darwin', undefined, false, 'metal:hardware swiftshader:any'],
  ['darwin', '0', false, 'swiftshader:software'],
  ['win32', '1', false, 'd3d11:hardware'],
])('%s with DBC_GPU=%s (device: %s) tries %s', (platform, setting, hasDevice, expected) => {
  expect(plan(platform, setting, hasDevice)).toBe(expected);
});

test('any other DBC_GPU is refused', () => {
  expect(() => plan('linux', 'yes', false)).toThrow(/DBC_GPU is "yes"/);
});

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', true],
  ['ANGLE (Mesa/X.org, llvmpipe (LLVM 15.0.6 256 bits), OpenGL ES 3.2)', true],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', true],
  ['Apple Software Renderer', true],
  ['ANGLE (NVIDIA, Vulkan 1.3.242 (NVIDIA L4), NVIDIA)', false],
  ['ANGLE (Apple, ANGLE Metal Renderer: Apple M2)', false],
])('%s is software: %s', (renderer, expected) => {
  expect(isSoftware(renderer)).toBe(expected);
});

test('only root gives up the sandbox unasked', () => {
  expect(chromeFlags('gl-egl', true)).toContain('--no-sandbox');
  expect(chromeFlags('gl-egl', false, {})).not.toContain('--no-sandbox');
  expect(chromeFlags('gl-egl', false, { DBC_NO_SANDBOX: '0' })).not.toContain('--no-sandbox');
  expect(chromeFlags('gl-egl', false, { DBC_NO_SANDBOX: '1' })).toContain('--no-sandbox');
});
