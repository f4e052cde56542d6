import type { BakedModel, ModelRequest } from '../core/baked-model.ts';
import type { Texture } from '../core/film.ts';
import type { Print } from '../core/print.ts';
import type { PackageFace } from '../dice/package-order.ts';
import type { DieType } from '../dice/solid.ts';
import type { Emblem } from '../graphics/faces/emblem.ts';
import type { FaceArt } from '../graphics/faces/face-art.ts';
import type { Emblems, NumeralStyle } from '../graphics/faces/lettering.ts';
import type { CardCopy } from '../graphics/name-card.ts';
import type { Scan } from '../graphics/scan.ts';
import type { Look } from '../scene/look.ts';
import type { Moment, Painter } from '../scene/schema/script.ts';
import type { Style } from '../scene/style.ts';

/** All that compiling a film needs from files and fonts, passed in so that the stage does no I/O itself. */
export interface AssetLoaders {
  style: Style;
  look: Look;
  numeralAtlas(type: DieType, style: NumeralStyle, emblems: Emblems): Texture | Promise<Texture>;
  inkAtlas(type: DieType, style: NumeralStyle, emblems: Emblems): Texture;
  loadEmblem(path: string, key: string): Promise<Emblem>;
  loadPicture(path: string, key: string): Promise<Texture>;
  loadScan(path: string): Promise<Scan>;
  loadModel(request: ModelRequest, key: string): Promise<BakedModel>;
  loadFaceArt(path: string, order: PackageFace[]): Promise<FaceArt>;
  drawPrint(print: Print): Promise<Texture>;
  paint(painter: Painter, moment: Moment): Promise<Texture>;
  readGlsl(path: string, key: string, into: Record<string, string>): string;
  drawCard(copy: CardCopy): Texture;
}
