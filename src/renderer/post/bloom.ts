import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import type { Target } from '../gl/target.ts';

/** The bloom is the same at any size of frame: its picture has about this many texels on the short side. */
const BLOOM_TEXELS = 100;

/** The light that scatters in the lens and the emulsion. */
export async function drawBloom(resources: GlResources, picture: Target, exposure: number): Promise<Target> {
  const short = Math.min(picture.width, picture.height);
  const divisor = Math.max(1, Math.round(short / BLOOM_TEXELS));
  const [first, second] = ['bloom', 'bloom across'].map((name) => resources.target(name, { divisor }));
  const stride = short / divisor / BLOOM_TEXELS;
  const step = (pass: string, target: Target, uniforms: Uniforms): Promise<void> =>
    resources.device.run({ name: 'bloom', target, draws: resources.draws(pass, uniforms) });
  await step('post/bloom-source', first, { drPicture: picture.textures[0], drDivisor: divisor, drExposure: exposure });
  await step('post/bloom-blur', second, { drSource: first.textures[0], drStep: [stride, 0] });
  await step('post/bloom-blur', first, { drSource: second.textures[0], drStep: [0, stride] });
  return first;
}
