import { expect, test } from 'vitest';
import { withoutRepeats } from '../../src/browser/repeats.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { validate } from '../../src/scene/read/validate.ts';
import { compiledFilm } from '../support/compile.ts';

const keys = { roll: '1d6', seed: 'a', stage: { preset: 'studio' }, film: { size: '64x64', duration: 20 } };
const { film } = await compiledFilm(validate(sourceFromData(keys, 'test')).scene);
const all = [...film.drawings.keys()];

async function drawn(shown) {
  const [asked, given] = [[], []];
  async function* draw(drawings) {
    asked.push(...drawings);
    for (const drawing of drawings) yield Uint8Array.of(drawing);
  }
  for await (const [drawing] of withoutRepeats(shown, all, draw)) given.push(drawing);
  return { asked, given };
}

test('a long hold is drawn only a few times, and each drawing still gets its own picture', async () => {
  const { asked, given } = await drawn(film);
  expect(asked.length).toBeLessThan(0.45 * all.length);
  expect(given.map((drawing) => film.drawings[drawing])).toEqual(film.drawings);
});

test('no grain comes again within five drawings, or in a cycle', () => {
  const grains = film.drawings.map(({ grain }) => grain);
  expect(grains.filter((grain, at) => grains.slice(at + 1, at + 5).includes(grain))).toEqual([]);
  for (let period = 5; period <= 16; period++)
    expect(grains.slice(-24)).not.toEqual(grains.slice(-24 - period, -period));
});

test('with footage on the dice, every drawing is made', async () => {
  expect((await drawn({ ...film, liveTexture: 'clip' })).asked).toEqual(all);
});
