import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { planScene } from '../../src/compile/plan.ts';
import { readJob } from '../../src/jobs/read-job.ts';
import { recipeOf, toComment } from '../../src/jobs/recipe/recipe.ts';
import { Store } from '../../src/jobs/store/store.ts';
import { tagFile } from '../../src/media/probe.ts';
import { batchWithoutDrawing } from '../support/batch.ts';
import { folderWith } from '../support/scratch.ts';
import { ffmpeg } from '../support/video.ts';

const picture = (level) =>
  PNG.sync.write({ width: 16, height: 16, data: Buffer.alloc(1024, Uint8Array.of(level, 0, 0, 255)) });
const INTENT = { frames: 1, fps: 24, hold: 2, showing: [], moving: [], oddLight: false, mayBeEmpty: false };

/** The scene's own folder is its package, so the clips land inside that. */
const project = () =>
  folderWith({
    's.toml':
      'roll = "d6"\nfilm.size = "72x128"\ntable.package = "."\n' +
      '[stage]\npreset = "studio"\n[[stage.props]]\nglsl = "prop.glsl"',
    'prop.glsl': '#include "private/body.glsl"\n#include "objects/props/common.glsl"',
    'private/body.glsl': '#include "size.glsl"\nvec2 map(); vec3 albedo(); vec4 material(); float relief();',
    'private/size.glsl': 'float size = 1.;',
    'diceset.toml':
      'format = 1\nset = { id = "a", name = "A", version = "1" }\n[[table]]\nid = "t"\nfloor_texture = "floor.png"',
    'floor.png': picture(200),
  });

const CHANGES = [
  ['stage.props.0.glsl', 'private/size.glsl', 'float size = 2.;'],
  ['table.package', 'floor.png', picture(20)],
];

async function recipeIn(folder) {
  const job = await readJob(join(folder, 's.toml'), []);
  return recipeOf({ ...job, plan: await planScene(job.scene), film: { report: { forced: false } } });
}

function clipWith(recipe, folder) {
  const tags = join(folderWith({ tags: tagFile(toComment(recipe, INTENT)) }), 'tags');
  const clip = join(folder, 'made.mp4');
  ffmpeg('-f', 'lavfi', '-i', 'color=red:16x16:d=0.04', '-f', 'ffmetadata', '-i', tags, '-map_metadata', '1', clip);
  return clip;
}

test.each(CHANGES)('a recipe knows the files that %s names in turn', async (key, file, content) => {
  const folder = project();
  const recipe = await recipeIn(folder);
  expect(JSON.stringify(recipe)).not.toContain('private');
  const clip = clipWith(recipe, folder);
  expect((await readJob(clip, [])).scene).toEqual((await readJob(join(folder, 's.toml'), [])).scene);
  writeFileSync(join(folder, file), content);
  await expect(readJob(clip, [])).rejects.toThrow(`${key} needs ${file.split('/').at(-1)}`);
});

test('a batch skips a scene, without a throw, until a file that it only reaches through another changes', async () => {
  const folder = project();
  const store = new Store(join(folder, '.store'));
  const sources = { paths: [join(folder, 's.toml')], outDir: folder, settings: [], view: {} };
  const draw = () => batchWithoutDrawing(sources, store);
  expect([await draw(), await draw()]).toEqual([['thrown', 'drawn'], ['skipped']]);
  for (const [, file, content] of CHANGES) {
    writeFileSync(join(folder, file), content);
    expect(await draw()).toEqual(['thrown', 'drawn']);
  }
});
