import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { descendantsOf, processes, QUICK, start } from '../support/cli.ts';
import { folderWith } from '../support/scratch.ts';

const ENDLESS = `
vec2 map(vec3 p) { return vec2(sdSphere(p, 3.), 1); }
vec4 material(float m) { return vec4(.5, 0, 0, 0); }
float relief(float m, vec3 p) { return 0.; }
vec3 albedo(float m, vec3 p, vec3 n) {
  float x = p.x;
  while (x < 1e9) x = sin(x + fbm(p * x));
  return vec3(x);
}`;

// llvmpipe cuts every loop short by itself, and SwiftShader does not.
test("a user's shader that never ends is an error, and leaves no process", async () => {
  const scene = 'roll = "1d6"\n[[stage.props]]\nglsl = "endless.glsl"\nat = [0, 0, -8]';
  const folder = folderWith({ 'scene.toml': scene, 'endless.glsl': ENDLESS });
  const run = start(folder, ['scene.toml', ...QUICK, '-o', 'roll.mp4'], {
    DBC_BACKEND: 'swiftshader',
    DBC_HANG_SECONDS: '8',
  });
  const seen = new Set();
  const watch = setInterval(() => descendantsOf(run.child.pid).map(({ pid }) => seen.add(pid)), 2000);
  const { code, stderr } = await run.done.finally(() => clearInterval(watch));
  expect([code, stderr]).toEqual([1, expect.stringMatching(/failed three times.*hung.*a loop/)]);
  await expect.poll(() => processes().filter(({ pid }) => seen.has(pid))).toEqual([]);
  expect(readdirSync(folder)).toEqual(['endless.glsl', 'scene.toml']);
});
