import { loadEmblem } from '../graphics/faces/emblem.ts';
import { loadFaceArt } from '../graphics/faces/face-art.ts';
import { inkAtlas, numeralAtlas } from '../graphics/faces/numeral-atlas.ts';
import { drawCard } from '../graphics/name-card.ts';
import { paint } from '../graphics/paint.ts';
import { loadPicture } from '../graphics/picture.ts';
import { drawPrint } from '../graphics/prints/print.ts';
import { loadScan } from '../graphics/scan.ts';
import { loadLook } from '../scene/look.ts';
import { readGlsl } from '../scene/own-glsl.ts';
import { loadStyle } from '../scene/style.ts';
import type { AssetLoaders } from '../stage/asset-loaders.ts';
import { loadModel } from './models.ts';

export function assetLoaders(encoding?: string): AssetLoaders {
  return {
    style: loadStyle(),
    look: loadLook(),
    numeralAtlas,
    inkAtlas,
    loadEmblem,
    loadPicture,
    loadScan,
    loadModel,
    loadFaceArt,
    drawPrint,
    paint,
    readGlsl: (path, key, into) => readGlsl(path, key, into, encoding),
    drawCard,
  };
}
