import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinSource } from '../../src/renderer/gl/glsl.ts';
import { readGlsl } from '../../src/scene/own-glsl.ts';
import { folderWith } from '../support/scratch.ts';

const CONTRACT = 'vec2 map(); vec3 albedo(); vec4 material(); float relief();';
const FILES = ['a.glsl', 'b.glsl', 'sub/a.glsl', 'sub/é %.glsl'];
const TARGETS = [...FILES, '../a.glsl', './b.glsl', 'é %.glsl', 'sub', 'none.glsl', '__proto__', 'a.glsl/x', '\0'];

const line = fc.oneof(
  fc.constantFrom(...TARGETS).map((target) => `#include "${target}"`),
  fc.constantFrom('#include', '#include "', '#include <a.glsl>', '/*', '*/', '\r', ''),
);

test('any tangle of includes gives each file at most once, or names the line that finds none', () => {
  const outcomes = new Set();
  const property = fc.property(fc.tuple(...FILES.map(() => fc.array(line, { maxLength: 3 }))), (lines) => {
    const texts = FILES.map((name, at) => [name, [`${CONTRACT} int file${at};`, ...lines[at]].join('\n')]);
    const library = {};
    let text: string;
    try {
      const entry = readGlsl(join(folderWith(Object.fromEntries(texts)), 'a.glsl'), 'glsl', library);
      ({ text } = joinSource(library, [entry]));
    } catch (error) {
      outcomes.add('refused');
      return void expect(error.message).toMatch(/^.*\.glsl.*:\d: there is no GLSL file/);
    }
    const included = text.match(/int file\d/g);
    outcomes.add(included.length);
    expect(included).toEqual([...new Set(included)]);
    expect(text).not.toMatch(/^#include "[^"\n]+"$/m);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['refused', 1, 2, 3]));
});
