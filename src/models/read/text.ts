import { damagedModel } from '../../scene/model-files.ts';

const DAMAGED_VERTEX = /^[ \t]*v(ertex)?\b(?!([ \t]+[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?){3}(?!\S))/m;

export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length;

/** A text STL or an OBJ in the one spelling that three's loaders read. They would pass over a damaged vertex. */
export function textOf(bytes: Buffer): string {
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8')
    .decode(bytes)
    .toLowerCase()
    .replace(/\r\n?/g, '\n')
    .replace(/#.*|\\\n/g, ' ')
    // Some exporters write numbers as their locale does.
    .replaceAll(',', '.');
  const damaged = text.search(DAMAGED_VERTEX);
  if (damaged >= 0) throw damagedModel(`the vertex on line ${lineAt(text, damaged)} is not three numbers`);
  return text;
}
