import type { Resources } from '../direct/resources.ts';
import { setCaption } from '../lettering/caption.ts';
import { loadFaceArt } from '../lettering/face-art.ts';
import { drawCard } from '../lettering/name-card.ts';
import { numeralAtlas } from '../lettering/numeral-atlas.ts';
import { paint } from '../lettering/paint.ts';
import { loadPicture } from '../lettering/picture.ts';
import { drawPrint } from '../lettering/print.ts';
import { loadLook } from '../scene/look.ts';
import { loadStyle } from '../scene/style.ts';
import { readGlsl } from './own-glsl.ts';

export function loadResources(): Resources {
  return {
    style: loadStyle(),
    look: loadLook(),
    numeralAtlas,
    loadPicture,
    loadFaceArt,
    drawPrint,
    paint,
    readGlsl,
    drawCard,
    setCaption,
  };
}
