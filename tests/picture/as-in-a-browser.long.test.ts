import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { loadEmblem } from '../../src/graphics/faces/emblem.ts';
import { rasterize } from '../../src/graphics/overlay/sprite.ts';
import { drawPrint } from '../../src/graphics/prints/print.ts';
import { inkTexture } from '../../src/graphics/texture.ts';
import { launchChrome } from '../support/chrome.ts';
import { sceneOf } from '../support/pictures.ts';
import { savedPictures } from '../support/saved-pictures.ts';
import { folderWith } from '../support/scratch.ts';
import { texelsOf } from '../support/texels.ts';

const files = await savedPictures();
const WRONG = {
  'no-profile.png': ['screenshot.png', await sharp(files['screenshot.png'], { ignoreIcc: true }).png().toBuffer()],
  'not-turned.jpg': ['photo.jpg', await sharp(files['photo.jpg']).jpeg().toBuffer()],
  'hairline.svg': ['inkscape.svg', files['inkscape.svg'].replace('stroke-width:3.2', 'stroke-width:1')],
};
const folder = folderWith({
  ...files,
  ...Object.fromEntries(Object.entries(WRONG).map(([name, [, is]]) => [name, is])),
});
const [SIDE, GRID] = [480, 12];
const inChrome = {};

beforeAll(async () => {
  const browser = await launchChrome('swiftshader');
  try {
    const page = await browser.newPage();
    for (const [name, content] of Object.entries(files)) {
      const url = `data:image/${name.endsWith('svg') ? 'svg+xml' : 'png'};base64,${Buffer.from(content).toString('base64')}`;
      const png = await page.evaluate(
        async (src, side) => {
          const image = Object.assign(document.createElement('img'), { src });
          await image.decode();
          const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
          canvas.getContext('2d', { willReadFrequently: true }).drawImage(image, 0, 0, side, side);
          return canvas.toDataURL().split(',')[1];
        },
        url,
        SIDE,
      );
      const data = await sharp(Buffer.from(png, 'base64')).raw().toBuffer();
      inChrome[name] = await summaryOf({ data, width: SIDE, height: SIDE });
    }
  } finally {
    await browser.close();
  }
});

/** A picture's opaque part over grey, in a coarse grid, so that its size and margins do not count. */
async function summaryOf({ data, width, height }) {
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < 128) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    [box.left, box.top] = [Math.min(box.left, x), Math.min(box.top, y)];
    [box.right, box.bottom] = [Math.max(box.right, x + 1), Math.max(box.bottom, y + 1)];
  }
  return sharp(data, { raw: { width, height, channels: 4 } })
    .extract({ left: box.left, top: box.top, width: box.right - box.left, height: box.bottom - box.top })
    .flatten({ background: '#808080' })
    .resize(GRID, GRID, { fit: 'fill' })
    .raw()
    .toBuffer();
}

async function spriteOf(keys) {
  const { layout } = await planScene(sceneOf({ roll: '1d6', caption: false, film: { size: '2160x3840' }, ...keys }));
  const [{ sprite }] = await layout.show({ end: 1, phases: [] });
  return rasterize(sprite, 2).texture;
}

const USES = {
  async face(path) {
    const { canvas, isColored } = await loadEmblem(path, 'art');
    expect(isColored).toBe(true);
    return inkTexture(canvas);
  },
  logo: (logo) => spriteOf({ logo }),
  overlay: (image) => spriteOf({ overlay: [{ image }] }),
  print: (picture) => drawPrint({ layout: 'note', text: '', picture, key: 'prop' }),
};

/** The mean and the largest difference from Chrome's drawing, in levels. */
async function errorsOf(use, name, original = name) {
  const ours = await summaryOf(texelsOf(await USES[use](join(folder, name))));
  const errors = [...ours].map((level, at) => Math.abs(level - inChrome[original][at]));
  return { mean: errors.reduce((sum, error) => sum + error) / errors.length, most: Math.max(...errors) };
}

const isAlike = ({ mean, most }) => mean < 3 && most < 20;

test.each(Object.keys(files))(
  '%s looks as it does in Chrome: as a face, a logo, an overlay and a print',
  async (name) => {
    for (const use of Object.keys(USES)) expect(await errorsOf(use, name), use).toSatisfy(isAlike);
  },
);

test.each(Object.keys(WRONG))('%s does not pass for its original', async (name) => {
  expect(await errorsOf('overlay', name, WRONG[name][0])).not.toSatisfy(isAlike);
});
