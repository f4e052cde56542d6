import { createRequire } from 'node:module';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { filled } from '../../src/graphics/filled.ts';
import { drawCard } from '../../src/graphics/name-card.ts';
import { setCaption } from '../../src/graphics/overlay/caption-text.ts';
import { rasterize } from '../../src/graphics/overlay/sprite.ts';
import { drawPrint } from '../../src/graphics/prints/print.ts';
import { isolate, isRightToLeft } from '../../src/graphics/type/direction.ts';
import { openFont } from '../../src/graphics/type/fonts.ts';
import { fillLine, fontsFor, setType } from '../../src/graphics/type/type.ts';
import { normalizeText, wordsFit, wrap } from '../../src/graphics/type/wrap.ts';
import { texelsOf } from '../support/texels.ts';

const [WIDTH, HEIGHT, EM] = [900, 80, 40];

function penFor(text, font = 'inter', weight = 600, style = undefined) {
  const pen = createCanvas(WIDTH, HEIGHT).getContext('2d');
  setType(pen, fontsFor(text, font, weight, 'caption', style), EM);
  return pen;
}

function drawn(text, ...font) {
  const pen = penFor(text, ...font);
  fillLine(pen, normalizeText(text), 10, 55);
  return pen.getImageData(0, 0, WIDTH, HEIGHT);
}

/** The places of the solid pixels whose colour passes `wanted`. */
function placesOf({ data, width }, wanted = (_rgb) => true) {
  const places = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] > 200 && wanted(data.subarray(at, at + 3))) places.push([(at / 4) % width, (at / 4 / width) | 0]);
  }
  return places;
}

const isRed = ([red, green, blue]) => red > 200 && green < 90 && blue < 90;
const isBlue = ([red, , blue]) => blue > 180 && red < 90;
const isColored = (rgb) => Math.max(...rgb) - Math.min(...rgb) > 60;
const middleOf = (places) => places.reduce((sum, [x]) => sum + x, 0) / places.length;
/** Emoji have no direction of their own, so a red and a blue one show the order of the text around them. */
const isRedLeftOfBlue = (image) => middleOf(placesOf(image, isRed)) < middleOf(placesOf(image, isBlue));

test('a variable font whose default is thin has the weight that is asked for', () => {
  const file = createRequire(import.meta.url).resolve(
    '@fontsource-variable/noto-sans-jp/files/noto-sans-jp-latin-wght-normal.woff2',
  );
  const [thin, regular, heavy] = [100, 400, 800].map((weight) => placesOf(drawn('H20', file, weight)).length);
  expect(regular).toBeGreaterThan(2 * thin);
  expect(heavy).toBeGreaterThan(1.5 * regular);
  // A die thickens its numerals by whatever this falls short.
  expect([750, 1000].map((weight) => openFont(file, weight).weight)).toEqual([750, 900]);
});

describe('direction', () => {
  test.each([
    ['שלום abc', true],
    ['12 نقاط', true],
    ['abc שלום', false],
    ['12 + 5', false],
    [`${isolate('1d20')} נזק`, true],
    [`${isolate('דנה')} wins`, false],
  ])('of %s is right to left: %s', (text, expected) => expect(isRightToLeft(text)).toBe(expected));

  const shown = {
    caption: (text) =>
      rasterize(setCaption([{ text, role: 'body' }], undefined, '#ffffff', EM, WIDTH).at(0, 0), 1).texture,
    print: (text) => drawPrint({ layout: 'dial', text, key: 'stage.props.0' }),
    card: (name) => drawCard({ name, note: '', color: '#000000', shape: 1.5, key: 'seat.0.name' }),
  };
  test.each(Object.keys(shown))('orders the words of a %s', async (kind) => {
    expect(isRedLeftOfBlue(texelsOf(await shown[kind]('🟥 ab 🟦')))).toBe(true);
    expect(isRedLeftOfBlue(texelsOf(await shown[kind]('🟥 אב 🟦')))).toBe(false);
    expect(isRedLeftOfBlue(texelsOf(await shown[kind]('🟥 نقاط 🟦')))).toBe(false);
  });

  test.each(['skulls', 'גולגולות'])("keeps a caption's icons in order, each before its count of %s", (label) => {
    const icon = (fillStyle) => {
      const canvas = createCanvas(8, 8);
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 8, 8);
      return { canvas, isColored: true };
    };
    const symbols = ['#f00', '#00f'].map((color) => ({ text: `2 ${label}`, icon: icon(color) }));
    const caption = setCaption([{ text: '', role: 'body', symbols }], undefined, '#ffffff', EM, WIDTH);
    const image = texelsOf(rasterize(caption.at(0, 0), 1).texture);
    const across = (wanted) => placesOf(image, wanted).map(([x]) => x);
    const [red, blue, words] = [isRed, isBlue, (rgb) => Math.min(...rgb) > 200].map(across);
    expect(isRedLeftOfBlue(image)).toBe(true);
    expect(Math.max(...red)).toBeLessThan(Math.min(...words));
    expect(words.filter((x) => blue.includes(x))).toEqual([]);
  });

  test('keeps an isolated value in its own order', () => {
    expect(isRedLeftOfBlue(drawn(`נזק ${isolate('🟥 1d20 🟦')}!`))).toBe(true);
    expect(isRedLeftOfBlue(drawn('נזק 🟥 1d20 🟦!'))).toBe(false);
  });

  test("isolates a caption's roll, which then does not turn the line", () => {
    expect(filled('{roll} נזק', { roll: '1d20 + 5' })).toBe(`${isolate('1d20 + 5')} נזק`);
  });

  test("gives every wrapped line its paragraph's direction, and a broken value its own", () => {
    const text = `נזק ${isolate('aaa bbb ccc ddd 🟥 eee 🟦')} one two three four`;
    const lines = wrap(penFor(text), text, 330);
    expect(lines.length).toBeGreaterThan(2);
    expect(lines.every(isRightToLeft)).toBe(true);
    expect(isRedLeftOfBlue(drawn(lines.find((line) => line.includes('🟥'))))).toBe(true);
  });

  test('leaves the alignment to the caller', () => {
    for (const [align, side] of Object.entries({ left: 1, right: -1 })) {
      const pen = penFor('שלום');
      pen.textAlign = align;
      fillLine(pen, 'שלום', WIDTH / 2, 55);
      expect(Math.sign(middleOf(placesOf(pen.getImageData(0, 0, WIDTH, HEIGHT))) - WIDTH / 2)).toBe(side);
    }
  });

  test('sets a right-to-left page flush right', async () => {
    const body = async (text) =>
      placesOf(texelsOf(await drawPrint({ layout: 'sheet', text: `.\n${text}`, key: 'stage.props.0' }))).filter(
        ([, y]) => y > 250,
      );
    expect(middleOf(await body('שלום'))).toBeGreaterThan(900);
    expect(middleOf(await body('Hello'))).toBeLessThan(360);
  });
});

describe('bundled fonts', () => {
  test.each(['→', '★', '♥', '≥', '⚔', '⚀', 'ש', 'ژ', 'क', 'ก', '骰', '擲', 'ダ', '주', '。'])(
    'draw %s in the ink of the text',
    (character) => {
      const image = drawn(character, 'cormorant-garamond');
      expect(placesOf(image).length).toBeGreaterThan(10);
      expect(placesOf(image, isColored)).toEqual([]);
    },
  );

  test.each(['🔥', '★ ⚔ 👍', '♥️', '☝🏽', '👩🏽‍🚀', '🇧🇷', '❤️‍🔥'])('draw %s in colour', (text) => {
    expect(placesOf(drawn(text), isColored).length).toBeGreaterThan(50);
  });

  test.each(['👩🏽‍🚀', '🇧🇷', '1️⃣', '❤️‍🔥'])('join %s into one picture', (text) => {
    const pen = penFor(text);
    expect(pen.measureText(normalizeText(text)).width).toBeCloseTo(pen.measureText('🔥').width);
  });

  test('stamp an emoji on a spine as an outline', async () => {
    const image = texelsOf(await drawPrint({ layout: 'spine', text: '🔥', key: 'stage.props.0' }));
    expect(placesOf(image).length).toBeGreaterThan(300);
    expect(placesOf(image, isColored)).toEqual([]);
  });

  test('follow the weight of the text', () => {
    for (const text of ['שלום', 'نقاط', '骰子']) {
      const [light, bold] = [400, 700].map((weight) => placesOf(drawn(text, 'noto-serif', weight)).length);
      expect(bold).toBeGreaterThan(1.2 * light);
    }
  });

  test('are opened only for text that needs them', () => {
    const names = (text) => fontsFor(text, 'inter', 600, 'caption').map(({ name }) => name);
    expect(names('Roll 20 #1')).toEqual(['inter']);
    expect(names('Roll 🎲')).toEqual(['inter', 'noto-color-emoji']);
    expect(names('攻撃する')).toEqual(['inter', 'noto-sans-jp']);
    expect(names('攻击')).toEqual(['inter', 'noto-sans-sc']);
  });

  test('lean in italic, where the face has one', () => {
    const lean = (style) => {
      const places = placesOf(drawn('l', 'inter', 700, style));
      return middleOf(places.filter(([, y]) => y < 35)) - middleOf(places.filter(([, y]) => y > 45));
    };
    expect(lean('italic')).toBeGreaterThan(2);
    expect(Math.abs(lean('normal'))).toBeLessThan(0.5);
    expect(openFont('cinzel', 700, undefined, 'italic')).toEqual(openFont('cinzel', 700));
  });
});

describe('lines', () => {
  /** The text wrapped at every width at which its words fit. */
  function wrappings(text) {
    const pen = penFor(text);
    const widths = Array.from({ length: 30 }, (_, i) => EM * (2 + i / 3)).filter((width) => wordsFit(pen, text, width));
    expect(widths.length).toBeGreaterThan(10);
    return widths.map((width) => wrap(pen, text, width));
  }

  test('of Japanese neither start with a closing mark nor end with an opening one', () => {
    const text = '攻撃は成功。「竜」を倒した、やった！次は。';
    for (const lines of wrappings(text)) {
      expect(lines.join('')).toBe(text);
      expect(lines.length).toBeGreaterThan(1);
      expect(lines.filter((line) => /^[。、」！っ]|「$/.test(line))).toEqual([]);
    }
  });

  test.each([
    ['주사위가 저녁 메뉴를 고른다', ['주사위가', '저녁', '메뉴를', '고른다']],
    ['今夜のおつまみをダイスで決めてみた', ['今夜の', 'おつまみを', 'ダイスで', '決めてみた']],
    ['出た目の数だけ食べ放題にします', ['出た', '目の', '数だけ', '食べ放題に']],
    ['掷骰子决定今天晚上吃什么', ['骰子', '决定', '今天', '晚上', '什么']],
    ['ฉันเลือกอาหารอร่อยมาก', ['ฉัน', 'เลือก', 'อาหาร', 'อร่อย', 'มาก']],
  ])('of %s end between words', (text, words) => {
    for (const lines of wrappings(text)) for (const word of words) expect(lines.join('\n')).toContain(word);
  });

  test('keep an isolated value together where it fits, and show a soft hyphen that they end on', () => {
    const pen = penFor('a');
    expect(wrap(pen, `I roll ${isolate('1d20 + 5')}`, 230)).toEqual(['I roll', isolate('1d20 + 5')]);
    expect(wrap(pen, 'I roll 1d20 + 5', 230)).toEqual(['I roll 1d20 +', '5']);
    expect(wrap(pen, 'Würfel\u00adbecher', 200)).toEqual(['Würfel-', 'becher']);
    expect(wrap(pen, 'a\n\nb', 200)).toEqual(['a', '', 'b']);
  });

  test("of a seat's name stand one above the other", () => {
    const card = texelsOf(drawCard({ name: '🟥\n🟦', note: '', color: '#000000', shape: 1.5, key: 'seat.0.name' }));
    const [red, blue] = [isRed, isBlue].map((wanted) => placesOf(card, wanted));
    expect(middleOf(red)).toBeCloseTo(middleOf(blue), -1);
    expect(red[0][1]).toBeLessThan(blue[0][1] - 30);
  });
});
