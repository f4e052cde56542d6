import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { PAPER_LAYOUTS, PRINT_LAYOUTS } from '../../src/core/print.ts';
import { drawPrint } from '../../src/graphics/prints/print.ts';
import { folderWith } from '../support/scratch.ts';
import { texelsOf } from '../support/texels.ts';

const texture = (print) => drawPrint({ text: '', key: 'stage.props.0', ...print });
const drawn = async (print) => (await texture(print)).hash;
const pixels = async (print) => texelsOf(await texture(print));

test.each(PRINT_LAYOUTS)(
  'in another language a %s drops its built-in English, and keeps what a user wrote',
  async (layout) => {
    const print = { layout, text: 'Game night' };
    const [english, foreign, own] = await Promise.all(
      [{}, { avoidsEnglish: true }, { avoidsEnglish: true, isOwnText: true }].map((how) => drawn({ ...print, ...how })),
    );
    expect([foreign === english, foreign === own]).toEqual([false, false]);
    // A character sheet also has headings of its own.
    expect(own === english).toBe(layout !== 'character');
  },
);

test.each(PRINT_LAYOUTS)('a %s carries its text', async (layout) => {
  expect(await drawn({ layout, text: 'Crit' })).not.toBe(await drawn({ layout, text: 'Miss' }));
});

test.each(PAPER_LAYOUTS)('a %s carries its picture', async (layout) => {
  const context = createCanvas(30, 30).getContext('2d');
  context.fillStyle = '#ff0000';
  context.fillRect(0, 0, 30, 30);
  const picture = join(folderWith({ 'red.png': context.canvas.toBuffer('image/png') }), 'red.png');
  const { data, width, height } = await pixels({ layout, picture });
  const middle = ((height / 2) * width + width / 2) * 4;
  expect([...data.subarray(middle, middle + 4)]).toEqual([255, 0, 0, 255]);
});

test('a long text shrinks to stay on its note', async () => {
  const { data, width, height } = await pixels({
    layout: 'note',
    text: 'Antidisestablishmentarian rules. '.repeat(60),
  });
  const inked = [...Array(width * height).keys()].filter((at) => data[at * 4 + 3] > 0);
  expect(inked.length).toBeGreaterThan(10000);
  expect(inked.every((at) => at % width > 8 && at % width < width - 8 && at < (height - 8) * width)).toBe(true);
});

test('a character that no bundled face has is refused at its key', async () => {
  await expect(drawn({ layout: 'note', text: 'ዳ' })).rejects.toMatchObject({ key: 'stage.props.0.text' });
});
