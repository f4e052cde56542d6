import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readJob } from '../../src/jobs/read-job.ts';
import { packageRoot } from '../../src/machine/package-root.ts';
import { readPackage } from '../../src/scene/packages/read-package.ts';
import { parseToml } from '../../src/scene/read/parse-toml.ts';
import { stageDesignSchema } from '../../src/scene/style.ts';
import { compiledFilm } from '../support/compile.ts';
import { blocksOf, filesOf, PAGES } from '../support/manual.ts';
import { folderWith } from '../support/scratch.ts';

test('SKILL.md has its front matter, and is short', () => {
  const text = readFileSync(join(packageRoot, 'SKILL.md'), 'utf8');
  const [, description] = /^---\nname: dicereel\ndescription: ("[^"\\\n]+")\n---\n/.exec(text);
  expect(JSON.parse(description).length).toBeLessThanOrEqual(1024);
  expect(text.split('\n').length).toBeLessThan(300);
});

const scenes = PAGES.flatMap((page) =>
  blocksOf(page)
    .filter(({ language, code }) => language === 'toml' || code.includes('defineScene('))
    .map((block, i) => ({ ...block, page, number: i + 1 })),
);

test.each(scenes)('scene $number of $page makes a film, with no warning', async ({ page, language, name, code }) => {
  // A few keys by themselves are shown as they would stand in a scene.
  const keys = language === 'toml' ? parseToml(code).data : { roll: true };
  const whole = name || keys.roll || keys.stage?.props || keys.seats ? code : `roll = "1d20"\n${code}`;
  if (name?.startsWith('stages/')) return expect(stageDesignSchema.safeParse(keys).error).toBeUndefined();
  const file = name ?? `scene.${language}`;
  const folder = folderWith({ ...filesOf(page), [file]: whole });
  if (file === 'diceset.toml') return expect(readPackage(folder).warnings).toEqual([]);
  const { scene } = await readJob(join(folder, file), []);
  const { film, warnings } = await compiledFilm(scene);
  expect(warnings).toEqual([]);
  expect(film.props.length + film.movers.length).toBeGreaterThan(0);
});
