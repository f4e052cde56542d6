import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { dicereel } from '../support/cli.ts';
import { copyOfPackage } from '../support/installed.ts';
import { folderWith } from '../support/scratch.ts';
import { distanceBetween, readStill } from '../support/stills.ts';

const FILES = {
  'top.glsl': `
vec2 map(vec3 p) { return vec2(sdSphere(p - vec3(0, 1, 0), PF(0)), 1); }
vec3 albedo(float m, vec3 p, vec3 n) { return P3(1); }
vec4 material(float m) { return vec4(.3, 0, 0, 0); }
float relief(float m, vec3 p) { return 0.; }`,
  'scene.json': JSON.stringify({
    roll: '1d20+1d6',
    caption: false,
    film: { size: '90x120', grain: 0, flicker: 0, nudge: 0 },
    dice: { material: 'marble', d20: { material: 'gem' } },
    camera: { position: [0, 12, 16], target: [0, 0, -1], fov: 45 },
    stage: {
      preset: 'studio',
      props: [
        { type: 'eraser', at: [-3, 0, -7], turn: 30 },
        {
          glsl: 'top.glsl',
          at: [3, 0, -6],
          bounds: [
            [-1, 0, -1],
            [1, 2, 1],
          ],
          params: [1, 0.1, 0.7, 0.2],
          // One number changes after the dice have stopped.
          keys: [{ time: 3.5, ease: 'step', params: [1, 0.1, 0.6, 0.2] }],
        },
      ],
    },
  }),
};

/**
 * Runs in the page, before the renderer, which picks its layout by the driver's name: flat varyings on llvmpipe, and
 * plain uniforms elsewhere. A shader that has not the expected layout fails the render.
 */
function impose({ layout, expected = layout }) {
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter, shaderSource } = gl;
  const UNMASKED_RENDERER = 0x9246;
  gl.getParameter = function (name) {
    const value = getParameter.call(this, name);
    if (name !== UNMASKED_RENDERER) return value;
    return layout === 'flat' ? `${value} as llvmpipe` : value.replace('llvmpipe', 'softpipe');
  };
  gl.shaderSource = function (shader, text) {
    const found = /\bflat (in|out) vec4 /.test(text) ? 'flat' : 'plain';
    if (found !== expected) throw new Error(`A shader has the ${found} layout`);
    shaderSource.call(this, shader, text);
  };
}

const copy = copyOfPackage();
const page = readFileSync(join(copy, 'dist/page.js'), 'utf8');

function draw(how, folder, input) {
  writeFileSync(join(copy, 'dist/page.js'), `(${impose})(${JSON.stringify(how)});\n${page}`);
  return dicereel(folder, [input, '--at', '3,3.9', '-o', 'stills/', '--json'], { DBC_GPU: '0' }, copy);
}

async function stillsWith(layout) {
  const folder = folderWith(FILES);
  const drawn = await draw({ layout }, folder, 'scene.json');
  expect(drawn.code, drawn.stderr).toBe(0);
  return drawn.json().outputs.map((path) => readStill(resolve(folder, path)));
}

/** Levels of 255. llvmpipe gives 0, but a compiler may round the two layouts' sums differently. */
const TOLERANCE = 0.25;

test("a GPU's layout of the uniforms draws what llvmpipe's does, and one wrong number would show", async () => {
  const [flat] = await stillsWith('flat');
  const [plain, altered] = await stillsWith('plain');
  expect(distanceBetween(flat, plain).worstSquare).toBeLessThan(TOLERANCE);
  expect(distanceBetween(flat, altered).worstSquare).toBeGreaterThan(TOLERANCE);
});

test('the layout of each shader is really checked', async () => {
  const drawn = await draw({ layout: 'plain', expected: 'flat' }, folderWith(), '1d6');
  expect(drawn.json().error).toContain('A shader has the plain layout');
});
