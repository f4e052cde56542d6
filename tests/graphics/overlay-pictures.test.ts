import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { saved } from '../support/footage.ts';
import { filmOf, sceneOf } from '../support/pictures.ts';
import { animation } from '../support/saved-pictures.ts';
import { folderWith } from '../support/scratch.ts';
import { texelsIn } from '../support/texels.ts';

const RGB = ['#ff0000', '#00ff00', '#0000ff'];
const square = (root) => `<svg viewBox="0 0 24 24" ${root}><path d="M0 0h24v24H0z" fill="currentColor"/></svg>`;
const folder = folderWith({
  'loop.gif': await animation('gif', RGB, [250, 250, 500]),
  'loop.webp': await animation('webp', RGB, [250, 250, 500]),
  'once.gif': await animation('gif', RGB, [250, 250, 500], 1),
  'icon.svg': square(''),
  'own.svg': square('style="color:#123456"'),
});
const path = (name) => join(folder, name);
/** With no dice, nothing is simulated. */
const bareFilm = (keys) =>
  filmOf({ stage: { preset: 'tavern', bare: true, props: [{ type: 'mug' }] }, film: { duration: 2.5 }, ...keys });

/** The colour in the middle of each thing that lies over a drawing. */
const colorsIn = (film, drawing) =>
  film.drawings[drawing].overlays.map(({ texture }) => {
    const { data, width, height } = texelsIn(film, texture);
    const at = 4 * ((height >> 1) * width + (width >> 1));
    return `#${data.toString('hex', at, at + 3)}`;
  });

/** The first letter of the colour that is shown at each quarter of a second. */
const played = (film) =>
  film.drawings.flatMap((_, at) => (at % 3 ? [] : ('rgb'[RGB.indexOf(colorsIn(film, at)[0])] ?? '-'))).join('');

test.each([
  [{ overlay: [{ image: path('loop.webp') }] }, 'rgbbrgbbrg'],
  [{ overlay: [{ image: path('loop.gif'), from: 0.5 }] }, '--rgbbrgbb'],
  [{ overlay: [{ image: path('once.gif') }] }, 'rgbbbbbbbb'],
  [{ logo: path('loop.gif') }, 'rgbbrgbbrg'],
])('an animation plays at its own pace (%#)', async (keys, colors) => {
  const film = await bareFilm(keys);
  expect(played(film)).toBe(colors);
  expect(film.overlays).toHaveLength(1);
});

test('an animated PNG is refused, and not frozen', async () => {
  const logo = saved('a.png', '-f lavfi -i testsrc2=16x16:d=0.2 -f apng');
  await expect(planScene(sceneOf({ roll: '1d6', logo }))).rejects.toThrow(/animated PNG.*WebP/);
});

test.each([
  [{ logo: path('icon.svg') }, ['#e6d8bd']],
  [{ logo: path('icon.svg'), theme: 'bold' }, ['#ffffff', '#111214']],
  [{ logo: path('icon.svg'), theme: 'paper' }, ['#f6edd8', '#1e2a52']],
  [{ logo: path('own.svg'), theme: 'bold' }, ['#123456']],
  [{ overlay: [{ image: path('icon.svg') }] }, ['#fbf1dc']],
  [{ overlay: [{ image: path('icon.svg') }], theme: 'bold' }, ['#111214', '#ffffff']],
  [{ overlay: [{ image: path('icon.svg'), color: 'gold', plate: false }] }, ['#ffd700']],
])("currentColor is the theme's ink, on the theme's plate (%#)", async (keys, colors) => {
  expect(colorsIn(await bareFilm(keys), 0)).toEqual(colors);
});
