import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createCanvas } from '@napi-rs/canvas';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { decodePicture } from '../../src/graphics/picture.ts';
import { animation } from '../support/saved-pictures.ts';

const folder = mkdtempSync(join(tmpdir(), 'pictures-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Red on the left, blue on the right. */
function flag(width, height, format, quality = 90) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  for (const [half, color] of ['#f00', '#00f'].entries()) {
    context.fillStyle = color;
    context.fillRect((half * width) / 2, 0, width / 2, height);
  }
  return canvas.toBuffer(`image/${format}`, quality);
}

async function load(bytes, side = undefined) {
  writeFileSync(join(folder, 'picture'), bytes);
  const canvas = await decodePicture(join(folder, 'picture'), 'logo', side);
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

const pixelAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
const BRICK = [200, 50, 50, 255];
const brick = () => sharp({ create: { width: 8, height: 8, channels: 3, background: '#c83232' } });
const isNear = (expected, levels) => (pixel) => pixel.every((level, at) => Math.abs(level - expected[at]) <= levels);

test.each([
  ['png', 90],
  ['jpeg', 90],
  ['webp', 90],
  ['webp', 100],
])('reads a %s at quality %d and brings it down to 2,048 pixels', async (format, quality) => {
  const bytes = flag(5000, 100, format, quality);
  const { width, height, data } = await load(bytes);
  expect([width, height]).toEqual([2048, 41]);
  expect(data[0]).toBeGreaterThan(240);
});

test('turns a photograph as its EXIF says', async () => {
  const quarterTurn = 'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000';
  const jpeg = flag(64, 32, 'jpeg');
  const turned = await load(Buffer.concat([jpeg.subarray(0, 2), Buffer.from(quarterTurn, 'hex'), jpeg.subarray(2)]));
  expect([turned.width, turned.height]).toEqual([32, 64]);
  expect(turned.data[31 * 4]).toBeGreaterThan(240);
  expect(turned.data.at(-2)).toBeGreaterThan(240);
});

test('reads a JPEG with fill bytes before a marker, and an arithmetic-coded one', async () => {
  const jpeg = flag(64, 32, 'jpeg');
  expect((await load(Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff]), jpeg.subarray(2)]))).width).toBe(64);
  jpeg[jpeg.indexOf('ffc0', 0, 'hex') + 1] = 0xc9;
  expect((await load(jpeg)).width).toBe(64);
});

test.each([
  ['a Display P3 PNG', brick().withIccProfile('p3').png(), 1],
  ['a Display P3 JPEG', brick().withIccProfile('p3').jpeg({ quality: 100 }), 2],
  ['a CMYK JPEG', brick().withIccProfile('cmyk').toColourspace('cmyk').jpeg({ quality: 100 }), 16],
  ['a 16-bit PNG', brick().toColourspace('rgb16').png(), 0],
  ['a 16-bit PNG with a profile', brick().toColourspace('rgb16').withIccProfile('srgb').png(), 1],
  ['a still GIF', brick().gif(), 0],
])('reads %s as sRGB', async (_, picture, levels) => {
  expect(pixelAt(await load(await picture.toBuffer()), 4, 4)).toSatisfy(isNear(BRICK, levels));
});

test('the Display P3 picture has other numbers without its profile', async () => {
  const tagged = await brick().withIccProfile('p3').png().toBuffer();
  const untagged = await sharp(tagged, { ignoreIcc: true }).png().toBuffer();
  expect(pixelAt(await load(untagged), 4, 4)).not.toSatisfy(isNear(BRICK, 10));
});

test.each(['gif', 'webp'])('where a picture cannot move, an animated %s is its first frame', async (format) => {
  const picture = await load(await animation(format, ['#c83232', 'blue'], [100, 100]));
  expect([picture.height, ...pixelAt(picture, 4, 4)]).toEqual([32, ...BRICK]);
});

test('reads grey with alpha as RGBA', async () => {
  const grey = await brick().ensureAlpha(0.5).toColourspace('b-w').png().toBuffer();
  expect(pixelAt(await load(grey), 4, 4)).toSatisfy(isNear([107, 107, 107, 127], 1));
});

test('refuses what is too large, damaged, missing or no picture', async () => {
  // With half of its data gone, only the header can have given this size.
  const huge = flag(16385, 64, 'png');
  await expect(load(huge.subarray(0, huge.length / 2))).rejects.toThrow(/16385x64; the limit is 16384/);
  for (const format of ['png', 'jpeg', 'webp']) {
    const whole = flag(640, 640, format);
    await expect(load(whole.subarray(0, 0.7 * whole.length))).rejects.toThrow(/damaged/);
  }
  await expect(load(await brick().tiff().toBuffer())).rejects.toThrow(/not a PNG, JPEG, WebP/);
  await expect(load(flag(64, 64, 'png').subarray(0, 40))).rejects.toThrow(/damaged/);
  await expect(load(Buffer.from('<html><p>Not found</p></html>'))).rejects.toThrow(/not a PNG, JPEG, WebP/);
  await expect(decodePicture(folder)).rejects.toThrow(/cannot be read/);
});

const svg = (body, prologue = '') =>
  `${prologue}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 3">${body}</svg>`;
const LEFT_HALF = '<rect class="a" width="3" height="3"/>';
const RED_HALF = `<g fill="red">${LEFT_HALF}</g>`;
const TWO_NAMES = `<defs><g id="ö"/><g id="ü">${RED_HALF}</g></defs><use href="#ü"/>`;
const utf16 = Buffer.from(svg(RED_HALF, '\ufeff<?xml version="1.0" encoding="UTF-16"?>'), 'utf16le');
const embed = (type, bytes) => `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`;

test.each([
  ['a style sheet', svg(`<style>.a { fill: #f00 }</style>${LEFT_HALF}`)],
  ['no namespace', `<svg width="6" height="3" fill="red">${LEFT_HALF}</svg>`],
  ['a comment that names a file', svg(`<!-- a -- <image href="a.png"/> -->${RED_HALF}`, '\n<?xml version="1.0"?>')],
  ['an entity', svg(`<g fill="&ink;">${LEFT_HALF}</g>`, '\ufeff<!DOCTYPE svg [<!ENTITY ink "red">]>')],
  ['parts of its own', svg(`<defs><g id="a">${LEFT_HALF}</g></defs><use xlink:href="#a" fill="red"/>`)],
  ['a stroke in a style', svg('<path d="M1.5 0v3" style="fill:none;stroke:red;stroke-width:3"/>')],
  ['lengths in points', svg('<rect width="2.25pt" height="3" fill="red"/>')],
  [
    'a link and a DTD',
    svg(`<a href="help.html">${RED_HALF}</a>`, '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'),
  ],
  ['a script, which is not run', svg(`${RED_HALF}<script>document.querySelector('g').remove()</script>`)],
  [
    'a notice for old viewers',
    svg(`${RED_HALF}<switch><g requiredFeatures="new"/><rect width="6" height="3"/></switch>`),
  ],
  ['text in UTF-16', utf16],
  ['text in UTF-16 with no mark', utf16.subarray(2)],
  ['text in ISO-8859-1', Buffer.from(svg(TWO_NAMES, '<?xml version="1.0" encoding="iso-8859-1"?>'), 'latin1')],
  [
    'a backdrop blur in HTML',
    svg(`<foreignObject><div style="backdrop-filter:blur(2px)"/></foreignObject>${RED_HALF}`),
  ],
  ['a colour of its own for currentColor', svg(`<g color="red" fill="currentColor">${LEFT_HALF}</g>`)],
  ['2 MB of data', svg(`<g data-a="${'a'.repeat(2e6)}">${RED_HALF}</g>`)],
  ['text in big-endian UTF-16', Buffer.from(utf16).swap16()],
])('draws an SVG with %s, sharp at the size asked for', async (_, markup) => {
  const picture = await load(markup, 1000);
  expect([picture.width, picture.height]).toEqual([1000, 500]);
  expect([...pixelAt(picture, 499, 0), ...pixelAt(picture, 500, 0)]).toEqual([255, 0, 0, 255, 0, 0, 0, 0]);
});

test.each([
  ['png', flag(60, 30, 'png')],
  ['jpeg', flag(60, 30, 'jpeg')],
  ['webp', flag(60, 30, 'webp')],
  ['svg+xml', svg(`<rect width="6" height="3" fill="blue"/>${RED_HALF}`)],
])('draws a pattern that embeds a %s', async (type, bytes) => {
  const image = `<image id="i" width="60" height="30" xlink:href="${embed(type, bytes)}"/>`;
  const pattern = `<pattern id="p" width="1" height="1"><use href="#i" transform="scale(.1)"/></pattern>`;
  const picture = await load(svg(`<rect width="6" height="3" fill="url(#p)"/><defs>${pattern}${image}</defs>`), 60);
  expect(pixelAt(picture, 10, 15)).toSatisfy(isNear([255, 0, 0, 255], 4));
  expect(pixelAt(picture, 50, 15)).toSatisfy(isNear([0, 0, 255, 255], 4));
});

test('an SVG reads no file beside it, by name, path or URL', async () => {
  const WHOLE = '<rect xmlns="http://www.w3.org/2000/svg" width="6" height="3" fill="red"/>';
  const files = {
    'red.css': 'rect { fill: red }',
    'red.xml': WHOLE,
    'red.svg': svg('<linearGradient id="g"><stop stop-color="red"/></linearGradient>'),
    'red.png': flag(8, 8, 'png'),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const showsRed = (markup) =>
    load(markup, 60).then(
      (picture) => pixelAt(picture, 10, 15)[0] > 0,
      (error) => (error.key === 'logo' ? false : Promise.reject(error)),
    );
  const importing = (url) => svg(`<style>@import url("${url}");</style>${LEFT_HALF}`);
  for (const to of [(name) => name, (name) => join(folder, name), (name) => pathToFileURL(join(folder, name)).href]) {
    const documents = [
      importing(to('red.css')),
      svg(LEFT_HALF, `<?xml-stylesheet type="text/css" href="${to('red.css')}"?>`),
      svg(`<g fill="url(${to('red.svg')}#g)">${LEFT_HALF}</g>`),
      svg(`<include xmlns="http://www.w3.org/2001/XInclude" href="${to('red.xml')}"/>`),
      svg('&red;', `<!DOCTYPE svg [<!ENTITY red SYSTEM "${to('red.xml')}">]>`),
      svg(`<image href="${embed('svg+xml', svg(`<image href="${to('red.png')}" width="6" height="3"/>`))}"/>`),
    ];
    for (const markup of documents) expect(await showsRed(markup), markup).toBe(false);
  }
  expect(await showsRed(importing(`data:text/css;base64,${btoa(files['red.css'])}`))).toBe(true);
});

test.each([
  [svg('<rect'), /not a whole, well-formed SVG/],
  [svg(LEFT_HALF.repeat(230000)), /has 8\.4 MB; the limit for an SVG is 8 MB/],
  [svg('<foreignObject><p>Words</p></foreignObject>'), /has a part in HTML/],
  [svg('<foreignObject><div style="background:conic-gradient(red, blue)"/></foreignObject>'), /has a part in HTML/],
  [svg('<image href="other.png"/>'), /refers to "other\.png"/],
  [svg("<use xlink:href='other.svg#a'/>"), /refers to "other\.svg#a"/],
  [svg('<image href="data:image/png;base64,AAAA"/>'), /holds a picture that is damaged/],
  [svg(`<image href="${embed('png', flag(8193, 1, 'png'))}"/>`), /holds a picture that is 8193x1; the limit is 8192/],
  ['<svg><rect/></svg>', /viewBox/],
])('refuses a bad SVG (%#)', async (markup, message) => {
  await expect(load(markup)).rejects.toMatchObject({ message: expect.stringMatching(message), key: 'logo' });
});
