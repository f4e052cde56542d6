import { createCanvas } from '@napi-rs/canvas';
import type { Texture } from '../core/film.ts';
import type { Moment, Painter } from '../scene/schema/script.ts';
import { inkTexture } from './texture.ts';
import { BUNDLED_FONTS, registerPlainName } from './type/fonts.ts';

/** Lets a scene module paint a texture. The module can name the bundled faces in `context.font`. */
export async function paint({ paint: draw, width, height }: Painter, moment: Moment): Promise<Texture> {
  for (const id of Object.keys(BUNDLED_FONTS)) registerPlainName(id);
  const canvas = createCanvas(width, height);
  await draw(canvas.getContext('2d'), moment);
  return inkTexture(canvas);
}
