import { hex, linear, luminance, srgb } from '../../core/color.ts';
import { InputError } from '../../core/errors.ts';
import { leastBy } from '../../core/least.ts';
import { lerp, mix } from '../../core/vector.ts';
import type { Look, MaterialDesign } from '../../scene/look.ts';
import type { MATERIALS } from '../../scene/schema/dice.ts';
import type { Scene } from '../../scene/schema/scene.ts';

type Settings = NonNullable<Scene['dice']['d6']>;

/** How one die looks, with every default filled in. Colours are `#rrggbb`. */
export interface DieLook {
  material: (typeof MATERIALS)[number];
  color: string;
  secondColor: string;
  ink: string;
  roughness: number;
  /** From 0, new from the mould, to 1. */
  wear: number;
  engraved: boolean;
  pips: boolean;
  /** In centimetres. */
  lineWidth: number;
  /** What is suspended in resin. */
  inclusions: { swirl: number; flakes: number; flakeColor: string };
  image?: string;
  /** True if the faces show the video of over.clip. */
  live: boolean;
  numerals: { font?: string; size?: number; weight?: number; mark?: Settings['mark'] };
}

/** The default materials. A kind of die that is not listed is marble. */
const DEFAULT_MATERIALS: Record<string, DieLook['material']> = {
  d2: 'metal',
  d3: 'plastic',
  d6: 'plastic',
  'd6-tens': 'plastic',
  df: 'plastic',
};
/** Inks for a body against which the material's own ink would be illegible. */
const FALLBACK_INKS = ['#17100d', '#f8f1e0'];
const MIN_CONTRAST = 4;
const DEFAULT_WEAR = 0.3;
const GOLD_LEAF = '#f8c468';
/** Colours for the second and later d100 pairs. */
const PAIR_COLORS = ['#8c1626', '#24409a', '#7d430c', '#5a2a8c', '#24621f', '#962c62', '#30343a', '#9c3a10'];

/** Dice on display are for sale, and so are new. */
export const defaultWear = ({ display }: Scene): number => (display ? 0 : DEFAULT_WEAR);

/** Refuses a material whose picture the scene does not give. */
export function requirePicture({ over }: Scene, { material, image }: Settings): void {
  if (material === 'image' && !image)
    throw new InputError('The material "image" needs a picture. Set dice.image to its path.', 'dice.material');
  if (material === 'clip' && !over)
    throw new InputError('The material "clip" shows over.clip. Set that to a video.', 'dice.material');
}

/** A die's look: its own settings, with the material's defaults for the rest. */
export function dieLook(settings: Scene['dice'], look: Look, type: string, pair?: number): DieLook {
  const live = settings.material === 'clip';
  const named = settings.material === 'clip' ? 'image' : settings.material;
  const material = named ?? (settings.image ? 'image' : (DEFAULT_MATERIALS[type] ?? 'marble'));
  const design = look.materials[material];
  const chosen = pair ? pairColor(pair) : settings.color;
  const color = chosen ?? design.color;
  const accent = chosen ? hex(lerp(srgb(chosen), srgb(design.accent), design.accent_share)) : design.second_color;
  // An ink that was chosen for the first pair's colour is kept on a later pair only if it is legible there.
  const isIllegible = pair && settings.ink && inkContrast(settings.ink, color, design) < MIN_CONTRAST;
  const ownInk = isIllegible ? undefined : settings.ink;
  return {
    material,
    color,
    secondColor: settings.second_color ?? accent,
    ink: ownInk ?? (chosen && material !== 'image' ? legibleInk(design, color) : design.ink),
    roughness: mix(...design.roughness, settings.gloss ?? design.gloss),
    wear: settings.wear ?? DEFAULT_WEAR,
    engraved: settings.number_style !== 'painted',
    pips: type === 'd6' && pair === undefined && settings.d6_faces === 'pips',
    lineWidth: (settings.line_width ?? 0.6) / 10,
    inclusions: {
      swirl: settings.swirl ?? 0.5,
      flakes: settings.flakes ?? 0.4,
      flakeColor: settings.flake_color ?? GOLD_LEAF,
    },
    image: material === 'image' && !live ? settings.image : undefined,
    live,
    numerals: {
      font: settings.font ?? design.font,
      size: settings.number_size,
      weight: settings.number_weight,
      mark: settings.mark,
    },
  };
}

/** The colour of a later d100 pair. Each pass through the palette is paler, so that no two pairs match. */
function pairColor(pair: number): string {
  const cycle = Math.floor((pair - 1) / PAIR_COLORS.length);
  return hex(lerp(srgb(PAIR_COLORS[(pair - 1) % PAIR_COLORS.length]), [1, 1, 1], cycle * 0.12));
}

/** The WCAG contrast ratio between an ink and a body of this colour, as the material shows it. */
export function inkContrast(ink: string, body: string, { lightness }: MaterialDesign): number {
  const [first, second] = [luminance(linear(ink)) + 0.05, lightness * luminance(linear(body)) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

function legibleInk(design: MaterialDesign, body: string): string {
  if (inkContrast(design.ink, body, design) >= MIN_CONTRAST) return design.ink;
  return leastBy(FALLBACK_INKS, (ink) => -inkContrast(ink, body, design));
}
