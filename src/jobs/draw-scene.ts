import type { BrowserRenderer } from '../browser/browser-renderer.ts';
import { compileFilm } from '../compile/compile.ts';
import { planScene } from '../compile/plan.ts';
import { sourceFromData } from '../scene/read/source.ts';
import type { SceneInput } from '../scene/schema/scene.ts';
import type { PictureOptions, StillTime } from './options.ts';
import { drawingsOf } from './outputs.ts';
import { jobFrom } from './read-job.ts';

/** Draws one of dicereel's own scenes at these times, and gives their RGBA. It writes no file. */
export async function drawScene(
  browser: BrowserRenderer,
  keys: SceneInput,
  times: StillTime[],
  view: PictureOptions = {},
): Promise<Uint8Array[]> {
  const { scene, settings } = await jobFrom(sourceFromData(keys, 'scene'), [], view);
  const { film } = await compileFilm(await planScene(scene));
  const drawings = times.flatMap((still) => drawingsOf({ format: 'png', still }, film));
  const pictures: Uint8Array[] = [];
  for await (const pixels of browser.draw({ film, settings }, drawings)) pictures.push(pixels);
  return pictures;
}
