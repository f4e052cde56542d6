import { expect, test } from 'vitest';
import { decodeText } from '../../src/scene/read/decode.ts';

const TEXT = 'a\n“Café” – 5 €\n';
const WESTERN = Buffer.from('a\n\x93Caf\xe9\x94 \x96 5 \x80\n', 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['Windows-1252, with its letters from 0x80 to 0x9F', WESTERN, 'windows-1252'],
  ['UTF-16 with no mark', utf16(TEXT), 'utf-16le'],
  ['UTF-8 with its mark, whatever the flag says', Buffer.from(`\ufeff${TEXT}`), 'windows-1251'],
  ['UTF-16 with its mark, whatever the flag says', utf16(`\ufeff${TEXT}`).swap16(), 'windows-1251'],
  ['any line ends', Buffer.from(TEXT.replace('\n', '\r\r\n').replace(/\n$/, '\r')), undefined],
])('%s is read', (_, bytes, encoding) => {
  expect(decodeText(bytes, 'f', encoding)).toBe(TEXT);
});

test('a replacement character that the file really holds is kept', () => {
  expect(decodeText(Buffer.from('\ufffd'), 'f')).toBe('\ufffd');
});

test.each([
  ['Windows-1252', WESTERN, undefined, /^f:2: is not UTF-8 text.*--encoding windows-1252/],
  ['UTF-16 with no mark', utf16('roll = "d6"'), undefined, /^f:1: .*--encoding utf-16le/],
  ['the same, big end first', utf16('é').swap16(), undefined, /^f:1: .*--encoding utf-16be/],
  ['a last letter that is cut off', Buffer.from('a\n\né').subarray(0, -1), undefined, /^f:3: /],
  ['what the named encoding cannot hold', Buffer.from('a\n\x81 ', 'latin1'), 'shift_jis', /^f:2: is not SHIFT_JIS/],
  ['a Markdown fence', Buffer.from('```csv\nroll\nd6\n```\n'), undefined, /^f:1: .*Delete both ``` lines/],
])('%s is refused with its remedy', (_, bytes, encoding, message) => {
  expect(() => decodeText(bytes, 'f', encoding)).toThrow(message);
});
