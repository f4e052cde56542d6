import type { DebugView, FilmOutline, Finish, PictureSettings } from '../../core/film.ts';
import { type Defines, type ProgramSpec, passSpec } from '../gl/program-spec.ts';

/** `scale` is the traced width over the film's, or undefined if the picture is traced at the film's own size. */
export function developDefines(
  tone: Finish['tone'],
  isTransparent: boolean,
  scale: number | undefined,
  debug?: DebugView,
): Defines {
  return {
    DR_TAPS: String(scale === undefined ? 0 : Math.ceil(scale)),
    drTone: tone === 'neutral' ? 'drNeutralTone' : 'drFilmTone',
    ...(debug && { DR_PLAIN: '' }),
    ...(isTransparent && { DR_TRANSPARENT: '' }),
  };
}

/** The programs that `drawBloom`, `drawOverlays` and `develop` need, but for those of a pay-off. */
export function postPrograms({ ground, tone }: FilmOutline, { scale, debug }: PictureSettings): ProgramSpec[] {
  const isTransparent = ground?.unseen ?? false;
  // A picture at the film's own size is resampled too, while the shot of a result pulls back.
  const scales = scale === 1 && !isTransparent ? [undefined, 1] : [scale === 1 ? undefined : scale];
  return [
    ...(isTransparent ? [] : [passSpec('post/bloom-source'), passSpec('post/bloom-blur')]),
    passSpec('post/overlay'),
    ...scales
      .map((one) => developDefines(tone, isTransparent, one, debug))
      .flatMap((defines) => [defines, { ...defines, DR_OVERLAYS: '' }])
      .map((defines) => passSpec('post/develop', defines)),
  ];
}
