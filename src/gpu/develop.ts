import type { Film } from '../core/film.ts';
import type { Uniforms } from './program.ts';
import type { Target } from './target.ts';
import type { Workshop } from './workshop.ts';

/** The glow is the same at any size of frame: its picture has about this many texels on the short side. */
const GLOW_TEXELS = 100;

/** The light that scatters in the lens and the emulsion. */
export async function drawGlow(workshop: Workshop, picture: Target, exposure: number): Promise<Target> {
  const short = Math.min(picture.width, picture.height);
  const divisor = Math.max(1, Math.round(short / GLOW_TEXELS));
  const [first, second] = ['glow', 'glow across'].map((name) => workshop.target(name, { divisor }));
  const stride = short / divisor / GLOW_TEXELS;
  const step = (pass: string, target: Target, uniforms: Uniforms): Promise<void> =>
    workshop.device.run({ name: 'glow', target, draws: [{ program: workshop.program(pass), uniforms }] });
  await step('glow-reduce', first, { drPicture: picture.textures[0], drDivisor: divisor, drExposure: exposure });
  await step('glow-blur', second, { drSource: first.textures[0], drStep: [stride, 0] });
  await step('glow-blur', first, { drSource: second.textures[0], drStep: [0, stride] });
  return first;
}

/** Turns light into the finished drawing. A debug view is only encoded. */
export async function develop(
  workshop: Workshop,
  film: Film,
  drawing: number,
  { picture, glow, debug }: { picture: Target; glow: Target; debug: boolean },
): Promise<Target> {
  const { finish, caption } = film;
  const { flicker, caption: opacity } = film.drawings[drawing];
  const target = workshop.target('drawing', { formats: ['RGBA8'] }, film);
  const uniforms = {
    drPicture: picture.textures[0],
    drGlow: glow.textures[0],
    drGlowUv: glow.toUv,
    drSize: [film.width, film.height],
    drExposure: finish.exposure,
    drFlicker: flicker,
    drGrain: finish.grain,
    drVignette: finish.vignette,
    drNeutral: finish.tone === 'neutral',
    drPlain: debug,
    drDrawing: drawing,
    drCaption: workshop.picture(caption?.texture),
    drCaptionBox: caption ? [caption.box.x, caption.box.y, caption.box.width, caption.box.height] : [0, 0, 1, 1],
    drCaptionOpacity: caption && !debug ? opacity : 0,
  };
  await workshop.device.run({ name: 'develop', target, draws: [{ program: workshop.program('develop'), uniforms }] });
  return target;
}
