import { linear } from '../../core/color.ts';
import { leastBy } from '../../core/least.ts';
import { distance, type Vec3 } from '../../core/vector.ts';
import type { Look, MaterialDesign } from '../../scene/look.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { dieLook } from './look.ts';

/** What the default dice wear where their own colours would be lost on the ground, in order of preference. */
const ALTERNATIVES = { plastic: ['#b3121f', '#173f94'], marble: ['#9c1428', '#d8700f'] };
/** The least distance between a die's colour and the ground's. Ivory is lost on anything pale, so it needs more. */
const LEAST_DISTANCE = { plastic: 0.6, marble: 0.3 };

/** A rough perceptual space. */
export const perceived = ([red, green, blue]: Vec3): Vec3 => [Math.sqrt(red), Math.sqrt(green), Math.sqrt(blue)];

/** The look with default colours that set the dice off from a ground of this albedo. A shop's dice keep theirs. */
export function setOffFrom(ground: Vec3 | undefined, { dice, display, stage }: Scene, look: Look): Look {
  if (!ground || dice.material || display || stage.preset === 'studio') return look;
  const distanceTo = (color: string): number => distance(perceived(linear(color)), perceived(ground));
  const designFor = (material: keyof typeof ALTERNATIVES): MaterialDesign => {
    const design = look.materials[material];
    if (distanceTo(design.color) >= LEAST_DISTANCE[material]) return design;
    const color = leastBy(ALTERNATIVES[material], (one) => -Math.min(distanceTo(one), 0.45));
    const { secondColor, ink } = dieLook({ ...dice, material, color }, look, 'd6');
    return { ...design, color, second_color: secondColor, ink };
  };
  return {
    rigs: look.rigs,
    materials: { ...look.materials, plastic: designFor('plastic'), marble: designFor('marble') },
  };
}
