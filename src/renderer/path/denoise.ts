import type { Uniforms } from '../gl/program.ts';
import type { Target } from '../gl/target.ts';
import type { Tiles } from '../gl/tiles.ts';
import { type PathContext, passDraw } from './context.ts';

/** The gaps between the filter's taps, level by level. */
const STRIDES = [1, 2, 4, 8, 16];

/** Filters the sums of the tiles' samples. Gives the uniforms that path/denoise/lens.glsl reads. */
export async function denoise(context: PathContext, tiles: Tiles, sums: Uniforms): Promise<Uniforms> {
  const { resources } = context;
  const targets = [0, 1].map((turn) => resources.target(`denoised ${turn}`, { formats: ['RGBA16F', 'RGBA16F'] }));
  const read = ({ textures: [drRadianceIn, drGuideIn] }: Target): Uniforms => ({ drRadianceIn, drGuideIn });
  const run = (pass: string, target: Target, uniforms: Uniforms, clear = false): Promise<void> => {
    const draws = [{ ...passDraw(context, `denoise/${pass}`, { ...sums, ...uniforms }), area: tiles }];
    return resources.device.run({ name: `denoise: ${pass}`, target, clear, draws });
  };
  const albedo = resources.target('albedo');
  await run('albedo', albedo, {});
  const steps: [string, Uniforms][] = [
    ['demodulate', {}],
    ['variance', {}],
    ...STRIDES.map((drStride): [string, Uniforms] => ['a-trous', { drStride }]),
    ['remodulate', {}],
  ];
  for (const [index, [pass, own]] of steps.entries()) {
    const uniforms = { drDemodulationAlbedo: albedo.textures[0], ...read(targets[(index + 1) % 2]), ...own };
    // Each target is cleared once, so that what is left empty marks the pixels that were not traced.
    await run(pass, targets[index % 2], uniforms, index < targets.length);
  }
  return read(targets[(steps.length - 1) % 2]);
}
