import { DEBUG_VIEWS } from '../core/film.ts';
import type { Vec2 } from '../core/vector.ts';
import { Area, SLACK } from './area.ts';
import { blurLayer, LAYER } from './blur.ts';
import { objectDraws } from './effects.ts';
import type { Reach } from './influence.ts';
import type { Uniforms } from './program.ts';
import { effectUniforms, type Receiver } from './receiver.ts';
import { type Effort, lensJitter, pixelJitter, residualLens } from './sampling.ts';
import { type RayOptions, rayUniforms, type Shoot } from './shoot.ts';
import type { Target, TargetOptions } from './target.ts';

/** Under a blur of this radius in pixels, one sample of a pixel is as good as many. */
const SMOOTHING_BLUR = 5;
/** Under this, the blur pass reads only the means of 4x4 pixels, and one sample serves four. */
const COARSE_BLUR = 7;

/** What passes/shade.glsl draws into. */
export const SAMPLE: TargetOptions = { ...LAYER, depth: true };

/** One go at some parts of a layer, and its share of what is there afterwards. */
interface Coat {
  regions: Area[];
  rays: RayOptions;
  share: number;
}

/**
 * Draws the receiver's surfaces through the lens, with nothing else in the picture: colour with premultiplied
 * coverage, and defocus. Since each layer is whole behind the next, blurring one leaves no halo on another.
 */
export async function drawLayer(shoot: Shoot, receiver: Receiver, effects: Target, effort: Effort): Promise<Target> {
  const { workshop, view } = shoot;
  const { device } = workshop;
  const sharp = workshop.target('sharp', LAYER);
  const residual = residualLens(effort.samples);
  const lensShare = residual < 1 ? 1 : 0;
  const surfaces = receiver.surfaces.map(({ body }) => ({ body, area: view.cover(body.hull.points, { lensShare }) }));
  const within = (region: Area): Reach[] =>
    surfaces.map(({ body, area }) => ({ body, area: area.intersect(region.pad(SLACK)) }));

  for (const [index, { regions, rays, share }] of planCoats(shoot, surfaces, effort).entries()) {
    const sample = workshop.target(`sample ${rays.divisor}`, { ...SAMPLE, divisor: rays.divisor });
    const uniforms = sampleUniforms(shoot, effects, rays);
    const reaches = index === 0 || lensShare > 0 ? surfaces : regions.flatMap(within);
    await device.run({
      name: `${receiver.name}: shade`,
      target: sample,
      clear: regions,
      draws: reaches.flatMap((reach) => objectDraws(shoot, passFor(shoot, reach), [reach], uniforms)),
    });
    const [drSample, drSampleDepth] = sample.textures;
    const mean = { drSample, drSampleDepth, drDivisor: rays.divisor, drFocus: view.camera.focus };
    await device.run({
      name: `${receiver.name}: accumulate`,
      target: sharp,
      clear: index === 0 || undefined,
      blend: { share },
      draws: regions.map((area) => ({ program: workshop.program('accumulate'), uniforms: mean, area })),
    });
  }
  const reached = receiver.surfaces.map(({ area }) => area);
  return blurLayer(shoot, receiver.name, sharp, reached, view.blurScale * residual);
}

export function sampleUniforms(shoot: Shoot, effects: Target, rays: RayOptions): Uniforms {
  const switches = { drDebug: shoot.debug, drTransparent: shoot.transparent };
  return { ...rayUniforms(shoot, rays), ...effectUniforms(effects), ...switches };
}

/** The first coat covers all the surfaces; later ones go only where the lens will let them show. */
function planCoats({ view }: Shoot, surfaces: Reach[], { samples, thrifty }: Effort): Coat[] {
  const sharperThan = (blur: number): Area[] =>
    Area.disjoint(surfaces.map(({ body }) => view.cover(body.hull.points, { sharperThan: blur })));
  const size = (areas: Area[]): number => areas.reduce((sum, area) => sum + area.size, 0);
  const everywhere = Area.disjoint(surfaces.map(({ area }) => area));
  const inFocus = residualLens(samples) < 1 ? everywhere : sharperThan(SMOOTHING_BLUR);
  const fine = sharperThan(COARSE_BLUR);
  const undercoat = thrifty && size(fine) < 0.6 * size(everywhere);

  const coats = Array.from({ length: samples }, (_, index): Coat => {
    const onLens = lensJitter(index, samples);
    const lens: Vec2 = [onLens[0] * view.lensRadius, onLens[1] * view.lensRadius];
    return {
      regions: index > 0 ? inFocus : undercoat ? fine : everywhere,
      rays: { divisor: 1, pixelJitter: pixelJitter(index, samples), lensJitter: lens },
      share: 1 / (index + 1),
    };
  });
  return undercoat ? [{ regions: everywhere, rays: { divisor: 2 }, share: 1 }, ...coats] : coats;
}

const passFor = ({ debug }: Shoot, { body }: Reach): string =>
  DEBUG_VIEWS[debug - 1] === 'bounds' && body.object.shader.contract === 'field' ? 'bounds' : 'shade';
