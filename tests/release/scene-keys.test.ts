import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { acceptedBy, RELEASES, recorded } from './released.ts';

const schema = createRequire(import.meta.url)('dicereel/scene.schema.json');

const covers = ([key, least, most], [oldKey, oldLeast, oldMost]) =>
  key === oldKey && (least ?? -Infinity) <= (oldLeast ?? -Infinity) && (most ?? Infinity) >= (oldMost ?? Infinity);

function lostIn(today, from = '') {
  const accepted = acceptedBy(today);
  return recorded(`${from}scene-keys.json`)
    .filter((released) => !accepted.some((entry) => covers(entry, released)))
    .map(([key]) => key);
}

test.each(RELEASES)('every scene key of the $release release keeps its types, choices and range', ({ from }) => {
  expect(lostIn(schema, from)).toEqual([]);
});

test('a lost key, a lost choice and a narrower range are each noticed', () => {
  const poorer = structuredClone(schema);
  const film = poorer.properties.film.properties;
  delete film.grain;
  film.quality.enum = ['draft', 'final'];
  film.fps.maximum = 60;
  expect(lostIn(poorer).sort()).toEqual(['.film.fps: number', '.film.grain: number', '.film.quality = master']);
});
