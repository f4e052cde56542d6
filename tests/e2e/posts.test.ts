import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dicereel } from '../support/cli.ts';
import { brightness } from '../support/compare.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';
import { readStill } from '../support/stills.ts';
import { decodeFrames } from '../support/video.ts';

const FRAME = { width: 108, height: 192 };
const SMALL = '--size 108x192 --quality draft --set stage.preset=studio --set theme=bold --json'.split(' ');
const inShares = ([x, y, width, height]) => [x / 108, y / 192, width / 108, height / 192];
const isYellow = (pixels, at) => pixels[at] > 220 && pixels[at + 1] > 170 && pixels[at + 2] < 90;
const yellowIn = (pixels) => pixels.reduce((count, _, at) => count + Number(at % 4 === 0 && isYellow(pixels, at)), 0);

test('one command makes a post and its cover, and only the end of the clip has the winner lit', async () => {
  const folder = folderWith();
  const flags = ['--set', 'choices=Pad thai,Tacos', '--title', 'Dinner?', '--roll-time', '0.6', '--duration', '1.25'];
  const report = (await dicereel(folder, [...flags, ...SMALL, '--result', '1', '--cover'])).json();
  expect(report.outputs).toEqual(['renders/dinner.mp4', 'renders/dinner-cover.jpg', 'renders/dinner.recipe.json']);
  expect(report.outcome).toEqual({ kind: 'choice', text: 'Pad thai' });
  const [frames, [cover]] = report.outputs.slice(0, 2).map((path) => decodeFrames(join(folder, path)));
  const title = inShares(report.overlays.find(({ text }) => text === 'Dinner?').box);
  for (const picture of [frames[0], cover]) {
    expect(brightness(FRAME, picture, title)).toBeLessThan(0.7 * brightness(FRAME, picture, title.with(1, 0)));
    expect(yellowIn(picture)).toBe(0);
  }
  expect(yellowIn(frames.at(-1))).toBeGreaterThan(100);
});

test('a batch makes stills and covers from rows that set the keys of a post, and then skips them', async () => {
  const folder = folderWith({ 'rows.csv': 'name,roll,title,target,table.look\nfall,1d6@6,Up\\nor down,4,none\n' });
  const batch = async () =>
    (await dicereel(folder, ['batch', '--data', 'rows.csv', '--at', 'rest', '--cover', ...SMALL])).json().scenes;
  const [scene] = await batch();
  expect([scene.status, scene.outcome.kind, scene.overlays[0].text]).toEqual(['rendered', 'success', 'Up\nor down']);
  expect(readdirSync(join(folder, 'renders')).filter((name) => name[0] !== '.')).toEqual([
    'fall-cover.jpg',
    'fall-rest.png',
  ]);
  const { data } = readStill(join(folder, 'renders/fall-rest.png'));
  const [x, y, , height] = scene.overlays[0].box;
  expect([data[3], data[4 * (108 * (y + (height >> 1)) + x + 1) + 3]]).toEqual([0, 255]);
  expect((await batch()).map(({ status }) => status)).toEqual(['skipped']);
});

test('a triumph lights the die and darkens the rest, and a disaster sinks the light and turns it cold', async () => {
  const lights = {};
  for (const effect of ['none', 'triumph', 'disaster']) {
    const keys = {
      roll: '1d20@20',
      outcome: [{ text: 'So', effect }],
      stage: { bare: true },
      film: { size: '108x192' },
    };
    const film = await filmOf(keys);
    const [pixels] = await drawFilm(film, [film.drawings.length - 1], { quality: 'draft' });
    const sum = (channel) => pixels.reduce((all, level, at) => all + (at % 4 === channel ? level : 0), 0);
    const face = brightness(FRAME, pixels, inShares(film.report.dice[0].faceBox));
    lights[effect] = { face, corner: brightness(FRAME, pixels, [0, 0.85, 1, 0.15]), warmth: sum(0) / sum(2) };
  }
  const { none, triumph, disaster } = lights;
  expect(triumph.face).toBeGreaterThan(1.15 * none.face);
  expect(triumph.corner).toBeLessThan(0.85 * none.corner);
  expect(disaster.face).toBeLessThan(none.face);
  expect(disaster.warmth).toBeLessThan(0.75 * none.warmth);
});
