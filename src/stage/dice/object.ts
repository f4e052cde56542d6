import { linear, srgb } from '../../core/color.ts';
import type { FilmObject, Shader } from '../../core/film.ts';
import { boxAround } from '../../core/pose.ts';
import type { Random } from '../../core/random.ts';
import { cornersOf, type Die } from '../../dice/die.ts';
import type { DieLook } from './look.ts';
import { solidDefines } from './solid-defines.ts';

/** In centimetres. */
const ENGRAVING_DEPTH = 0.04;
const GOLD_METALNESS = 0.35;

export const dieShader = ({ type }: Pick<Die, 'type'>, look: DieLook, hasInks = false): Shader => ({
  contract: 'die',
  file: `materials/${look.material}.glsl`,
  defines: {
    ...solidDefines(type.solid),
    ...(look.pips && { DR_PIPS: '' }),
    ...(look.pips && type.sides.some(({ art }) => art) && { DR_PIPS_AND_ART: '' }),
    ...(hasInks && { DR_INKS: '' }),
  },
});

/** `textures` names the die's numeral atlas, its picture and its inks; `random` picks its offset in the pattern. */
export function dieObject(die: Die, look: DieLook, textures: (string | null)[], random: Random): FilmObject {
  const { type, size, edgeRadius } = die;
  const hull = cornersOf(die);
  const pips = type.sides.map(({ value, art }) => (look.pips && art === undefined ? value : 0));
  const pipCounts = pips.reduce((packed, count, face) => packed + count * 8 ** face, 0);
  return {
    shader: dieShader(die, look, Boolean(textures[2])),
    bounds: boxAround(hull),
    hull,
    // The layout of glsl/objects/dice/params.glsl.
    params: [
      [size, Math.max(edgeRadius, 0.004), look.roughness, look.wear],
      [...linear(look.color), look.engraved ? ENGRAVING_DEPTH : 0],
      [...linear(look.secondColor), isGold(look.ink) ? GOLD_METALNESS : 0],
      [...linear(look.ink), pipCounts],
      [random(), random(), random(), look.numerals.size ?? 1],
      ownParams(look),
    ].flat(),
    textures,
  };
}

/** The parameters that a material's own file declares. */
function ownParams({ material, inclusions, lineWidth }: DieLook): number[] {
  if (material === 'resin') return [...linear(inclusions.flakeColor), inclusions.flakes, inclusions.swirl];
  return material === 'wireframe' ? [lineWidth] : [];
}

/** Whether an ink is drawn as metal: the yellows on real dice are metallic paints. */
function isGold(ink: string): boolean {
  const [red, green, blue] = srgb(ink);
  return red > 0.6 && green > red * 0.65 && green < red * 0.93 && blue < green * 0.75;
}
