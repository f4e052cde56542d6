import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { brightness, difference, faceOf, grey, mean, pixelsIn } from '../support/compare.ts';
import { drawFilm, filmOf } from '../support/pictures.ts';
import { folderWith } from '../support/scratch.ts';

const studio = {
  roll: '1d20@20',
  caption: false,
  stage: { preset: 'studio' },
  film: { size: '96x96', grain: 0, flicker: 0 },
};
const restOf = async (film, settings = {}) =>
  (await drawFilm(film, [film.drawings.length - 1], { quality: 'final', ...settings }))[0];

/** No lamps, a room of one brightness all round, and no floor. */
function inFurnace(film, edit = (params) => params) {
  const dark = (light) => ({ ...light, color: [0, 0, 0] });
  return {
    ...film,
    ground: null,
    movers: film.movers.map((mover) => ({ ...mover, params: edit([...mover.params]) })),
    room: { ...film.room, ceiling: [0.4, 0.4, 0.4], walls: [0.4, 0.4, 0.4] },
    finish: { ...film.finish, exposure: 1 },
    setups: film.setups.map((setup) => ({ ...setup, lights: setup.lights.map(dark) })),
  };
}

function picture() {
  const png = new PNG({ width: 8, height: 8 });
  png.data.fill(255);
  return join(folderWith({ 'white.png': PNG.sync.write(png) }), 'white.png');
}

const WHITE = { color: '#ffffff', second_color: '#ffffff', ink: '#ffffff', number_style: 'painted', wear: 0 };

// Wireframe is left out, since it glows.
test.each([
  ['plastic', 0.97],
  ['metal', 0.97],
  ['pearl', 0.9],
  ['gem', 0.7],
  ['marble', 0.3],
  ['stone', 0.6],
  ['wood', 0.85],
  ['galaxy', 0.85],
  ['image', 0.9],
])('in a white furnace %s gives back no more than it gets, and at least %f of it', async (material, least) => {
  const film = await filmOf({ ...studio, camera: { move: 'locked' }, dice: { ...WHITE, material, image: picture() } });
  const pixels = await restOf(inFurnace(film));
  const room = brightness(film, pixels, [0, 0, 0.1, 0.1]);
  expect(Math.max(...pixelsIn(film).map((at) => grey(pixels, at)))).toBeLessThan(room + 4);
  expect(brightness(film, pixels, faceOf(film)) / room).toBeGreaterThan(least);
});

test('the furnace catches a material that makes light', async () => {
  const film = await filmOf({ ...studio, dice: { ...WHITE, material: 'plastic' } });
  const pixels = await restOf(inFurnace(film, (params) => params.fill(1.2, 4, 7)));
  expect(brightness(film, pixels, faceOf(film))).toBeGreaterThan(brightness(film, pixels, [0, 0, 0.1, 0.1]) + 4);
});

test("a gem's shadow takes its colour, and a plastic die's does not", async () => {
  const greenInShadow = async (material) => {
    const film = await filmOf({ ...studio, dice: { material, color: '#20e040' }, camera: { angle: 80 } });
    const [pixels, mask, shadow] = [
      await restOf(film),
      await restOf(film, { debug: 'albedo' }),
      await restOf(film, { debug: 'shadow' }),
    ];
    const onFloor = pixelsIn(film).filter(
      (at) => shadow[at] < 100 && Math.abs(mask[at] - mask[0]) < 6 && Math.abs(mask[at + 1] - mask[1]) < 6,
    );
    return mean(onFloor.map((at) => pixels[at + 1] - pixels[at]));
  };
  expect(await greenInShadow('gem')).toBeGreaterThan((await greenInShadow('plastic')) + 10);
});

test('no two dice share one pattern', async () => {
  const film = await filmOf({ ...studio, roll: '2d20', dice: { material: 'marble' } });
  const showing = (die) => restOf({ ...film, movers: [film.movers[die], film.movers[1]] });
  expect(difference(film, await showing(0), await showing(1), faceOf(film))).toBeGreaterThan(3);
  expect(difference(film, await showing(0), await showing(0))).toBe(0);
});

test('wear ages a die, and no two old dice are alike', async () => {
  const filmAt = (wear) => filmOf({ ...studio, roll: '2d20', dice: { material: 'plastic', wear } });
  const [fresh, old] = [await filmAt(0), await filmAt(1)];
  const showing = (film, die) => restOf({ ...film, movers: [film.movers[die], film.movers[1]] });
  const first = await showing(old, 0);
  const changeTo = async (film, die) => difference(old, first, await showing(film, die), faceOf(old));
  expect(await changeTo(fresh, 0)).toBeGreaterThan(2);
  expect(await changeTo(old, 1)).toBeGreaterThan(1);
  expect(await changeTo(old, 0)).toBe(0);
});

test('the studio shows a colour as it was given, and the study does not', async () => {
  const given = [0xc0, 0x50, 0x30];
  const error = async (keys) => {
    const dice = {
      material: 'plastic',
      color: '#c05030',
      second_color: '#c05030',
      ink: '#c05030',
      number_style: 'painted',
    };
    const film = await filmOf({ ...studio, roll: '1d6', dice, ...keys });
    const [x, y, width, height] = faceOf(film);
    const [pixels, middle] = [
      await restOf(film),
      pixelsIn(film, [x + width * 0.35, y + height * 0.35, width * 0.3, height * 0.3]),
    ];
    return Math.max(...given.map((value, channel) => Math.abs(mean(middle.map((at) => pixels[at + channel])) - value)));
  };
  for (const move of ['cut', 'locked']) expect(await error({ camera: { move } })).toBeLessThan(10);
  expect(await error({ stage: { preset: 'study', bare: true } })).toBeGreaterThan(15);
});

test('edges are anti-aliased at final, and not by one sample', async () => {
  const film = await filmOf({
    ...studio,
    dice: {
      material: 'plastic',
      color: '#000000',
      second_color: '#000000',
      ink: '#000000',
      number_style: 'painted',
      wear: 0,
    },
  });
  const between = async (drawing, quality) => {
    const [pixels] = await drawFilm(film, [drawing], { quality, debug: 'albedo', dof: false });
    return pixelsIn(film).filter((at) => pixels[at] > 30 && pixels[at] < 200).length;
  };
  // Before the cut, after which the picture is resampled.
  expect(await between(12, 'final')).toBeGreaterThan(25);
  expect(await between(12, 'draft')).toBeLessThan(4);
});
