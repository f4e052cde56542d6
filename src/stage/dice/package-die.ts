import { linear } from '../../core/color.ts';
import type { FilmObject } from '../../core/film.ts';
import { scale } from '../../core/vector.ts';
import type { Die } from '../../dice/die.ts';
import type { Look } from '../../scene/look.ts';
import type { PackageDie } from '../../scene/packages/package.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { drawableRoughness } from '../roughness.ts';
import { type DieLook, dieLook } from './look.ts';

/** The radiance of a die whose glow is 100, where a lit white card is about 1. */
const FULL_GLOW = 1.6;
const IVORY = '#ecdfbe';

/**
 * A die's look, where `spec` is its entry in a package. The scene's keys override the package's. `finish` is that entry
 * again, unless the scene chose a material: then only the package's colours are kept.
 */
export function lookOf(
  dice: Scene['dice'],
  designs: Look,
  { type, pair }: Die,
  spec?: PackageDie,
): { look: DieLook; finish?: PackageDie } {
  if (!spec) return { look: dieLook(dice, designs, type.id, pair) };
  const ink = dice.ink ?? spec.number_color;
  const colored = { ...dice, color: dice.color ?? spec.color, ink, d6_faces: 'numbers' } as const;
  if (dice.material || dice.image) return { look: dieLook(colored, designs, type.id, pair) };

  // The nearest built-in material gives the defaults, and the sound.
  const material = (spec.metallic ?? 0) >= 0.5 ? 'metal' : (spec.translucency ?? 0) >= 50 ? 'gem' : 'plastic';
  const look = dieLook({ ...colored, color: colored.color ?? IVORY, material }, designs, type.id, pair);
  if (dice.gloss === undefined && spec.roughness !== undefined) look.roughness = drawableRoughness(spec.roughness);
  return { look, finish: spec };
}

/** Turns a die's object into one of glsl/materials/package.glsl. */
export function packageObject(object: FilmObject, spec: PackageDie, look: DieLook, hasArt: boolean): FilmObject {
  const translucency = (spec.translucency ?? 0) / 100;
  const glow = scale(linear(spec.glow_color ?? look.color), (FULL_GLOW * (spec.glow ?? 0)) / 100);
  const defines = {
    ...object.shader.defines,
    ...(translucency > 0 && { DR_TRANSLUCENCY: translucency.toFixed(3) }),
    ...(hasArt && { DR_ART: '' }),
  };
  return {
    ...object,
    shader: {
      ...object.shader,
      file: `materials/${translucency > 0 ? 'package-clear' : 'package'}.glsl`,
      defines,
    },
    params: [...object.params, ...glow, spec.metallic ?? 0],
  };
}
