import { DEBUG_VIEWS } from '../core/film.ts';
import type { Vec2 } from '../core/vector.ts';
import { Area, SLACK } from './area.ts';
import { blurLayer, LAYER } from './blur.ts';
import { objectDraws } from './effects.ts';
import type { Reach } from './influence.ts';
import type { Uniforms } from './program.ts';
import { effectUniforms, type Receiver } from './receiver.ts';
import { lensJitter, pixelJitter, residualLens } from './sampling.ts';
import { type RayOptions, rayUniforms, type Shoot } from './shoot.ts';
import type { Target, TargetOptions } from './target.ts';

/** Under a blur of this radius in pixels, one sample of a pixel is as good as many. */
const SMOOTHING_BLUR = 3;

const times = ([x, y]: Vec2, factor: number): Vec2 => [x * factor, y * factor];

/** What passes/shade.glsl draws into. */
export const SAMPLE: TargetOptions = { ...LAYER, depth: true };

export function sampleUniforms(shoot: Shoot, effects: Target, rays: Partial<RayOptions>): Uniforms {
  const switches = { drDebug: shoot.debug, drTransparent: shoot.transparent };
  return { ...rayUniforms(shoot, { divisor: 1, ...rays }), ...effectUniforms(effects), ...switches };
}

const passFor = ({ debug }: Shoot, { body }: Reach): string =>
  DEBUG_VIEWS[debug - 1] === 'bounds' && body.object.shader.contract === 'field' ? 'bounds' : 'shade';

/**
 * Draws the receiver's surfaces through the lens, with nothing else in the picture: colour with premultiplied
 * coverage, and defocus. Since each layer is whole behind the next, blurring one leaves no halo on another.
 */
export async function drawLayer(shoot: Shoot, receiver: Receiver, effects: Target, samples: number): Promise<Target> {
  const { workshop, view } = shoot;
  const { device } = workshop;
  const sample = workshop.target('sample', SAMPLE);
  const sharp = workshop.target('sharp', LAYER);
  const residual = residualLens(samples);
  const lensShare = residual < 1 ? 1 : 0;
  const surfaces = receiver.surfaces.map(({ body }) => ({ body, area: view.cover(body.hull.points, { lensShare }) }));
  const everywhere = Area.disjoint(surfaces.map(({ area }) => area));
  const inFocus =
    lensShare > 0
      ? everywhere
      : Area.disjoint(surfaces.map(({ body }) => view.cover(body.hull.points, { sharperThan: SMOOTHING_BLUR })));

  for (let index = 0; index < samples; index++) {
    const regions = index === 0 ? everywhere : inFocus;
    const within = (region: Area): Reach[] =>
      surfaces.map(({ body, area }) => ({ body, area: area.intersect(region.pad(SLACK)) }));
    const jitter = {
      pixelJitter: pixelJitter(index, samples),
      lensJitter: times(lensJitter(index, samples), view.lensRadius),
    };
    const uniforms = sampleUniforms(shoot, effects, jitter);
    const reaches = regions === everywhere ? surfaces : regions.flatMap(within);
    await device.run({
      name: `${receiver.name}: shade`,
      target: sample,
      clear: regions,
      draws: reaches.flatMap((reach) => objectDraws(shoot, passFor(shoot, reach), [reach], uniforms)),
    });
    const mean = { drSample: sample.textures[0], drSampleDepth: sample.textures[1], drFocus: view.camera.focus };
    await device.run({
      name: `${receiver.name}: accumulate`,
      target: sharp,
      clear: index === 0 ? true : undefined,
      blend: { share: 1 / (index + 1) },
      draws: regions.map((area) => ({ program: workshop.program('accumulate'), uniforms: mean, area })),
    });
  }
  return blurLayer(
    shoot,
    receiver.name,
    sharp,
    receiver.surfaces.map(({ area }) => area),
    view.blurScale * residual,
  );
}
