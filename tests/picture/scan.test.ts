import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drawRest } from '../support/pictures.ts';
import { mapOf } from '../support/scans.ts';
import { folderWith } from '../support/scratch.ts';

const SIDE = 48;
const BLUE = mapOf(() => [40, 80, 160]);
/** A dome that fills its tile. In OpenGL's maps green points up the picture, and in DirectX's down. */
const dome = (green) => mapOf((x, y) => [128 + 100 * x, 128 + 100 * green * y, 230]);

/** The ground from straight above, a tile to about half the picture, well away from the die. */
async function drawScan(maps, debug, stage = {}) {
  const keys = {
    roll: '1d6',
    caption: false,
    film: { size: `${SIDE}x${SIDE}` },
    camera: { position: [0, 20, 60.01], target: [0, 0, 60], fov: 30 },
    stage: { scan: join(folderWith(maps)), scan_size: 5, bare: true, ...stage },
  };
  return (await drawRest(keys, { debug, dof: false })).pixels;
}

test("a scan's colour reaches the picture, and stage.color tints it", async () => {
  const isBlue = (pixels) => [40, 80, 160].every((level, channel) => Math.abs(pixels[channel] - level) < 6);
  expect(isBlue(await drawScan({ 'a_Color.png': BLUE }, 'albedo'))).toBe(true);
  const tinted = await drawScan({ 'a_Color.png': BLUE }, 'albedo', { color: '#ffff00' });
  expect([isBlue(tinted), tinted[2] < 10]).toEqual([false, true]);
});

/** The fraction of the picture in which the normals spread out, as on a dome, both across it and down it. */
function domed(pixels) {
  let count = 0;
  for (let y = 1; y < SIDE; y++) {
    for (let x = 1; x < SIDE; x++) {
      const at = 4 * (y * SIDE + x);
      if (pixels[at] > pixels[at - 4] && pixels[at + 2] > pixels[at + 2 - 4 * SIDE]) count++;
    }
  }
  return count / (SIDE - 1) ** 2;
}

test.each([
  ['NormalGL', -1, true],
  ['NormalDX', 1, true],
  ['NormalGL', 1, false],
])('a %s map whose green runs %i down the picture is a dome: %s', async (name, green, isDome) => {
  const pixels = await drawScan({ 'a_Color.png': BLUE, [`a_${name}.png`]: dome(green) }, 'normals');
  expect(domed(pixels) > 0.6).toBe(isDome);
});
