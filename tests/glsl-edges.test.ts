import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import * as constants from '../src/core/shader-constants.ts';
import { packageRoot } from '../src/machine/package-root.ts';

/** An argument, with brackets up to two deep. */
const ARGUMENT = /((?:[^(),]|\((?:[^()]|\([^()]*\))*\))+)/.source;
const CALL = new RegExp(`\\bsmoothstep\\(${ARGUMENT},${ARGUMENT},`, 'g');

/** An edge's value. The file's constants count as written, and any other name as 1, since all are widths or sizes. */
function edgeValue(edge, source) {
  const sum = edge.replace(/\b([a-z]\w*)(?:\(\)|\.([xy]))?/gi, (_, name, part) => {
    const [, ...values] =
      new RegExp(`\\b${name} = (?:vec2\\()?(-?[\\d.]+)(?:, (-?[\\d.]+))?\\)?[,;]`).exec(source) ?? [];
    return `(${(/^[A-Z]/.test(name) && values[part === 'y' ? 1 : 0]) || 1})`;
  });
  return new Function(`return ${sum}`)();
}

/** The calls of smoothstep whose first edge is not below the second, which GLSL leaves undefined. */
const undefinedCalls = (source) =>
  [...source.replace(/\/\/.*/g, '').matchAll(CALL)]
    .filter(([, first, second]) => !(edgeValue(first, source) < edgeValue(second, source)))
    .map(([call]) => call);

test('the edges of every smoothstep rise; drFalloff is for those that fall', () => {
  const files = globSync('{glsl,styles,scenes}/**/*.glsl', { cwd: packageRoot });
  expect(files.length).toBeGreaterThan(100);
  const read = (file) =>
    readFileSync(join(packageRoot, file), 'utf8').replace(
      /float\(DR_(\w+)\)/g,
      (all, name) => ({ ...constants })[name] ?? all,
    );
  const inFile = (file) => undefinedCalls(read(file)).map((call) => [file, call]);
  expect(files.flatMap(inFile)).toEqual([]);
});

test.each([
  'smoothstep(.7, 0., x)',
  'smoothstep(-7.5, -7.95, p.x)',
  'smoothstep(1., 1., x)',
  'smoothstep(radius + edge, radius - edge, x)',
  'const float NEAR = .02, FAR = .04; smoothstep(FAR, NEAR, x)',
  'smoothstep(0., 1., smoothstep(reach, reach * .5, x))',
])('%s is found', (source) => {
  expect(undefinedCalls(source)).toHaveLength(1);
});
