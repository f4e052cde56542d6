import { Area } from './area.ts';
import type { Uniforms } from './program.ts';
import type { Shoot } from './shoot.ts';
import type { Target, TargetOptions } from './target.ts';

export const LAYER: TargetOptions = { formats: ['RGBA16F', 'RG16F'] };
const COARSE = 4;
const TILE = 16;
/** No blur is wider than this share of the frame's longer side. */
const WIDEST_BLUR = 0.05;

export const layerOf = ({ workshop }: Shoot, name: string): Target => workshop.target(`${name} layer`, LAYER);

/** The layer that was blurred last, still sharp, at a quarter of its size. */
export const reducedLayerOf = ({ workshop }: Shoot): Target =>
  workshop.target('reduced', { ...LAYER, divisor: COARSE });

/**
 * Blurs a layer by its own defocus: finely at full size, and widely at a quarter. `regions` already hold all that the
 * blur can reach; `blurScale` is the radius in pixels at a defocus of 1.
 */
export async function blurLayer(
  shoot: Shoot,
  name: string,
  sharp: Target,
  regions: Area[],
  blurScale: number,
): Promise<Target> {
  const { workshop } = shoot;
  const { frame } = workshop;
  const lens = { drBlurScale: blurScale, drWidestBlur: Math.max(frame.width, frame.height) * WIDEST_BLUR };

  async function step(pass: string, target: Target, margin: number, uniforms: Uniforms): Promise<Target> {
    const program = workshop.program(pass);
    const draws = Area.disjoint(regions.map((area) => area.pad(margin))).map((area) => ({ program, uniforms, area }));
    await workshop.device.run({ name: `${name}: ${pass}`, target, clear: true, draws });
    return target;
  }

  const [drSharp, drSharpDefocus] = sharp.textures;
  const reduced = reducedLayerOf(shoot);
  const [drReduced, drReducedDefocus] = reduced.textures;
  const tiles = workshop.target('tiles', { divisor: TILE });
  const spread = workshop.target('spread', { divisor: TILE });
  const coarse = workshop.target('coarse', { ...LAYER, divisor: COARSE });
  const tileField = { drSpread: spread.textures[0], drSpreadUv: spread.toUv };

  await step('blur-reduce', reduced, 0, { drSharp, drSharpDefocus });
  await step('blur-tiles', tiles, 0, { drReducedDefocus });
  await step('blur-spread', spread, 2 * TILE, { ...lens, drTiles: tiles.textures[0] });
  await step('blur-coarse', coarse, 3 * COARSE, { ...lens, ...tileField, drReduced, drReducedDefocus });
  return step('blur-combine', layerOf(shoot, name), COARSE, {
    ...lens,
    drSharp,
    drSharpDefocus,
    drCoarse: coarse.textures[0],
    drCoarseDefocus: coarse.textures[1],
    drCoarseUv: coarse.toUv,
  });
}
