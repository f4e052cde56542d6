import { linkSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { sceneKeysOf } from '../../src/jobs/batch/scene-key.ts';
import { jobFrom, readJob } from '../../src/jobs/read-job.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { renderNoise, workIn } from '../support/stand-in.ts';

vi.mock('../../src/graphics/type/fonts.ts', async (original) => ({
  ...(await original()),
  installedFamilies: () => ['House Sans'],
}));

const IMPORTS = "import roll from './lib/first.mjs'; export default { roll };";
const first = (code) => ({ 'scene.mjs': IMPORTS, 'lib/first.mjs': code, 'package.json': '{ "type": "module" }' });

test.each([
  ['dice.mjs', "export { default } from './dice.mjs';", (roll) => `export default await '${roll}';`],
  ['dice.js', "export default (await import('./dice.js')).roll;", (roll) => `export const roll = '${roll}';`],
  ['dice.ts', "export { roll as default } from './dice';", (roll) => `export const roll: string = '${roll}';`],
  ['dice.cjs', "import dice from './dice.cjs'; export default dice.roll;", (roll) => `exports.roll = '${roll}';`],
  ['dice.json', "import dice from './dice.json'; export default dice.roll;", (roll) => `{ "roll": "${roll}" }`],
  ['dice.mts', "export default require('./dice.mts').roll;", (roll) => `export const roll = '${roll}';`],
  ['cycle.mjs', "export { default } from './cycle.mjs';", (roll) => `import './first.mjs'; export default '${roll}';`],
])("a module's %s is read afresh", async (name, code, content) => {
  workIn(first(code));
  for (const roll of ['1d6', '2d8']) {
    writeFileSync(`lib/${name}`, content(roll));
    expect((await readJob('scene.mjs', [])).scene.roll).toBe(roll);
  }
});

test('a helper may declare __dirname and require, as Node lets it', async () => {
  workIn({
    ...first(`import { createRequire } from 'node:module';
      import { fileURLToPath } from 'node:url';
      const require = createRequire(import.meta.url);
      const __dirname = fileURLToPath(new URL('.', import.meta.url));
      export default require('node:fs').readFileSync(__dirname + 'roll', 'utf8');`),
    'lib/roll': '3d4',
  });
  expect((await readJob('scene.mjs', [])).scene.roll).toBe('3d4');
});

test('no output replaces a file that a module imports or reads', async () => {
  workIn({
    ...first("import dice from '../a.recipe.json'; new URL('paper.png', import.meta.url); export default dice.roll;"),
    'a.recipe.json': '{ "roll": "1d6" }',
    'lib/paper.png': '',
  });
  linkSync('lib/first.mjs', 'link.gif');
  for (const options of [{ out: 'a.mp4' }, { out: 'link.gif' }, { out: 'lib/paper.png', at: ['rest'] }])
    await expect(renderNoise('scene.mjs', options)).rejects.toThrow(/would replace .* read by scene.mjs/);
});

test.each([
  [{ font: 'inter', logo: 'plain.svg' }, true],
  [{ dice: { d6: { font: 'house sans' } } }, false],
  [{ logo: 'text.svg' }, false],
])('a batch may skip %j without looking at its letters: %s', async (keys, hasKey) => {
  workIn({ 'plain.svg': '<svg><textual/></svg>', 'text.svg': '<svg><text>A</text></svg>' });
  const job = await jobFrom(sourceFromData({ roll: '1d6', ...keys }, 'a'), [], {});
  expect((await sceneKeysOf({ job, files: [{ format: 'mp4' }] }, {})) !== undefined).toBe(hasKey);
});
