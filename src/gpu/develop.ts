import type { Film } from '../core/film.ts';
import { Area } from './area.ts';
import type { Uniforms } from './program.ts';
import type { Target } from './target.ts';
import type { Workshop } from './workshop.ts';

/** The glow is the same at any size of frame: its picture has about this many texels on the short side. */
const GLOW_TEXELS = 100;

/** The mean of `count` exposures. */
export async function meanOf(
  workshop: Workshop,
  count: number,
  expose: (index: number) => Promise<Target>,
): Promise<Target> {
  if (count === 1) return expose(0);
  const target = workshop.target('mean');
  for (let index = 0; index < count; index++) {
    const draws = [{ program: workshop.program('copy'), uniforms: { drSource: (await expose(index)).textures[0] } }];
    await workshop.device.run({
      name: 'composite',
      target,
      clear: index === 0 || undefined,
      blend: { share: 1 / (index + 1) },
      draws,
    });
  }
  return target;
}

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
    drGlowUv: [(glow.toUv[0] * picture.width) / film.width, (glow.toUv[1] * picture.height) / film.height],
    drSize: [film.width, film.height],
    drExposure: finish.exposure,
    drFlicker: flicker,
    drGrain: finish.grain,
    drVignette: finish.vignette,
    drDrawing: drawing,
  };
  const program = workshop.program('develop', {
    DR_TAPS: String(
      picture.width === film.width && picture.height === film.height ? 0 : Math.ceil(picture.width / film.width),
    ),
    ...(debug ? { DR_PLAIN: '' } : { drTone: finish.tone === 'neutral' ? 'drNeutralTone' : 'drFilmTone' }),
  });
  await workshop.device.run({ name: 'develop', target, draws: [{ program, uniforms }] });

  if (caption && opacity > 0 && !debug) {
    const { x, y, width, height } = caption.box;
    const words = { drCaption: workshop.picture(caption.texture), drBox: [x, y, width, height], drOpacity: opacity };
    const draws = [{ program: workshop.program('caption'), uniforms: words, area: Area.of(caption.box) }];
    await workshop.device.run({ name: 'develop', target, blend: 'over', draws });
  }
  return target;
}
