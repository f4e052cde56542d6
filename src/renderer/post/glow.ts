import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import type { Target } from '../gl/target.ts';

/** The glow is the same at any size of frame: its picture has about this many texels on the short side. */
const GLOW_TEXELS = 100;

/** The light that scatters in the lens and the emulsion. */
export async function drawGlow(resources: GlResources, picture: Target, exposure: number): Promise<Target> {
  const short = Math.min(picture.width, picture.height);
  const divisor = Math.max(1, Math.round(short / GLOW_TEXELS));
  const [first, second] = ['glow', 'glow across'].map((name) => resources.target(name, { divisor }));
  const stride = short / divisor / GLOW_TEXELS;
  const step = (pass: string, target: Target, uniforms: Uniforms): Promise<void> =>
    resources.device.run({ name: 'glow', target, draws: [{ program: resources.program(pass), uniforms }] });
  await step('post/bloom-source', first, { drPicture: picture.textures[0], drDivisor: divisor, drExposure: exposure });
  await step('post/bloom-blur', second, { drSource: first.textures[0], drStep: [stride, 0] });
  await step('post/bloom-blur', first, { drSource: second.textures[0], drStep: [0, stride] });
  return first;
}
