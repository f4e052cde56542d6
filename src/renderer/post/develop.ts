import type { FrameSize, Rect } from '../../core/camera.ts';
import type { PictureSettings, SilentFilm } from '../../core/film.ts';
import { enclosing, rectBetween } from '../../core/rect.ts';
import { Area } from '../gl/area.ts';
import type { Draw } from '../gl/device.ts';
import type { GlResources } from '../gl/resources.ts';
import type { Target } from '../gl/target.ts';
import type { Radiance } from '../integrator.ts';
import { developDefines } from './programs.ts';

/** A vignette of 1 halves the light in the corners. */
const VIGNETTE = 0.41;

/** The radiance of one setup with its bloom, shared by all its drawings. A transparent one has no bloom. */
export interface HdrPicture extends Radiance {
  bloom?: Target;
}

/**
 * Post-processes linear radiance into the finished drawing, with its overlays if any are `overlaid`. A debug view is
 * only encoded to sRGB.
 */
export async function develop(
  resources: GlResources,
  film: SilentFilm,
  drawing: number,
  { picture, regions, bloom }: HdrPicture,
  { debug }: PictureSettings,
  target: Target,
  overlaid?: Target,
): Promise<Target> {
  const { finish } = film;
  const { emphasis, flicker, grain, spotlight, overlays } = film.drawings[drawing];
  const { centre = [film.width / 2, film.height / 2], vignette = 1, zoom = 1 } = emphasis ?? {};
  const { width, height } = target;
  const inTarget = ([x, y]: readonly number[]): number[] => [(x * width) / film.width, (y * height) / film.height];
  const scale = [picture.width / width, picture.height / height];
  const sameSize = zoom === 1 && scale.every((factor) => factor === 1);
  const uniforms = {
    drPicture: picture.textures[0],
    drBloom: bloom?.textures[0] ?? resources.blank,
    drBloomUv: scale.map((factor, axis) => factor * (bloom?.toUv[axis] ?? 0)),
    drSize: [width, height],
    drCentre: [...inTarget(centre), 1 / zoom],
    drExposure: finish.exposure,
    drFlicker: flicker,
    drGrain: finish.grain,
    drGrainScale: Math.min(1080 / Math.min(width, height), 1.5),
    drVignette: (VIGNETTE * finish.vignette * vignette * 4) / (width ** 2 + height ** 2),
    drGrainSeed: grain,
    ...(spotlight && {
      drSpot: [...inTarget(spotlight.centre), film.width / width / spotlight.radius],
      drSpotNear: [...spotlight.near, spotlight.saturation],
      drSpotFar: spotlight.far,
    }),
  };
  const defines = {
    ...developDefines(finish.tone, !bloom, sameSize ? undefined : scale[0], debug),
    ...(spotlight && { DR_SPOTLIGHT: '' }),
  };
  const program = resources.program('post/develop', defines);
  const covered = overlaid && Area.of(enclosing(overlays.map(({ box }) => box)));
  const areas = (sameSize && regions) || (covered ? around(covered.rect, film) : [undefined]);
  const draws: Draw[] = areas.map((area) => ({ program, uniforms, area }));
  if (overlaid) {
    const withOverlays = resources.program('post/develop', { ...defines, DR_OVERLAYS: '' });
    draws.push({ program: withOverlays, uniforms: { ...uniforms, drOverlays: overlaid.textures[0] }, area: covered });
  }
  await resources.device.run({ name: 'develop', target, clear: regions !== undefined, draws });
  return target;
}

/** Areas that cover the rest of the frame, so that no pixel is developed twice. */
function around({ x, y, width, height }: Rect, frame: FrameSize): Area[] {
  const right = x + width;
  const bottom = y + height;
  return [
    rectBetween(0, 0, frame.width, y),
    rectBetween(0, y, x, bottom),
    rectBetween(right, y, frame.width, bottom),
    rectBetween(0, bottom, frame.width, frame.height),
  ].flatMap((rect) => (rect.width > 0 && rect.height > 0 ? Area.of(rect) : []));
}
