import { expect, test } from 'vitest';
import { shaderLibrary } from '../src/browser/shader-library.ts';
import { filmDefines } from '../src/renderer/gl/program-spec.ts';
import { loadLook } from '../src/scene/look.ts';

const library = shaderLibrary();
const LIGHT_FILES = ['lib/lights.glsl', 'lib/key-light.glsl', 'lib/environment.glsl'];
const INTEGRATOR_INCLUDE = /^\s*#include "(fast|path)\//m;

const withoutComments = (source) => source.replace(/\/\/.*/g, '');
const namesIn = (source) => withoutComments(source).match(/\b(?:dr|Dr|DR_)\w+/g) ?? [];
const filesIn = (folders) => Object.keys(library).filter((file) => folders.includes(file.split('/')[0]));

/** The uniforms that hold light, and every function and macro that reads one, however indirectly. */
function lightNames() {
  const uniforms = LIGHT_FILES.flatMap((file) => [...library[file].matchAll(/^uniform \w+ (\w+)/gm)]);
  const names = new Set(uniforms.map(([, name]) => name));
  const defines = filmDefines({ lights: loadLook().rigs.warm.lights, ground: null });
  const definitions = [
    ...Object.entries(defines).map((define) => define.join(' ')),
    ...filesIn(['lib']).flatMap((file) => withoutComments(library[file]).split(/^(?=\w|#define)/m)),
  ].map(namesIn);
  // A set's iterator also visits what is added on the way.
  for (const known of names) {
    for (const used of definitions) {
      const defined = used.find((name) => !name.startsWith('Dr'));
      if (used.includes(known)) names.add(defined);
    }
  }
  return names;
}

const LIGHT_NAMES = lightNames();
const readsLight = (source) => INTEGRATOR_INCLUDE.test(source) || namesIn(source).some((name) => LIGHT_NAMES.has(name));

test('no material, die, ground or prop reads a light, or includes an integrator', () => {
  const files = filesIn(['materials', 'objects']);
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((file) => readsLight(library[file]))).toEqual([]);
});

test.each([
  'drCeiling',
  'drKeyColor',
  'DR_INCIDENT(DR_LAMP, p)',
  'DR_EACH_LIGHT(ADD)',
  'drEnvironmentRadiance(p, direction, .03)',
  'drMeanAmbient(p)',
  'drSeeThroughRadiance(surface, hit)',
  '#include "fast/lib/bounce.glsl"',
])('%s is found to read one', (source) => {
  expect(readsLight(source)).toBe(true);
});
