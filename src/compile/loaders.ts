import { join } from 'node:path';
import { downloadFolder } from '../browser/find.ts';
import type { Texture } from '../core/film.ts';
import { loadEmblem } from '../graphics/faces/emblem.ts';
import { loadFaceArt } from '../graphics/faces/face-art.ts';
import { inkAtlas, numeralAtlas } from '../graphics/faces/numeral-atlas.ts';
import { drawCard } from '../graphics/name-card.ts';
import { paint } from '../graphics/paint.ts';
import { loadPicture } from '../graphics/picture.ts';
import { drawPrint } from '../graphics/prints/print.ts';
import { loadScan } from '../graphics/scan.ts';
import { BUNDLED_FONTS } from '../graphics/type/fonts.ts';
import { DiskCache } from '../machine/disk-cache.ts';
import { sha256 } from '../machine/hash.ts';
import { loadLook } from '../scene/look.ts';
import { readGlsl } from '../scene/own-glsl.ts';
import { loadStyle } from '../scene/style.ts';
import type { AssetLoaders } from '../stage/asset-loaders.ts';
import { loadModel } from './models.ts';

/** The bundle's files are named by a hash of their code and of all that it imports. Source has no such name. */
const CODE = /-(\w+)\.js$/.exec(import.meta.url)?.[1];
const CACHE_BYTES = 20e6;

/** The texture that an earlier run of this build drew of the same `content`, or else a new one. */
async function cached(content: unknown, draw: () => Texture | Promise<Texture>): Promise<Texture> {
  if (!CODE) return draw();
  const cache = new DiskCache<Texture>(join(downloadFolder(), 'textures'), CACHE_BYTES);
  const key = sha256(JSON.stringify([CODE, content]));
  const kept = await cache.read(key);
  if (kept) return kept;
  const drawn = await draw();
  await cache.write(key, drawn);
  return drawn;
}

/** Any other font may change between runs. */
const isBundledFont = (font?: string): boolean => font === undefined || Object.hasOwn(BUNDLED_FONTS, font);

export function assetLoaders(encoding?: string): AssetLoaders {
  return {
    style: loadStyle(),
    look: loadLook(),
    numeralAtlas: (type, style, emblems) =>
      emblems.size === 0 && isBundledFont(style.font)
        ? cached([type.solid.outline, type.sides, type.marks, style], () => numeralAtlas(type, style))
        : numeralAtlas(type, style, emblems),
    inkAtlas,
    loadEmblem,
    loadPicture,
    loadScan,
    loadModel,
    loadFaceArt,
    drawPrint: (print) =>
      !print.isOwnText && !print.picture && isBundledFont(print.font)
        ? cached([print.layout, print.text, print.font, print.avoidsEnglish], () => drawPrint(print))
        : drawPrint(print),
    paint,
    readGlsl: (path, key, into) => readGlsl(path, key, into, encoding),
    drawCard,
  };
}
