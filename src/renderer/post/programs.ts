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
  const defines = developDefines(tone, isTransparent, scale === 1 ? undefined : scale, debug);
  return [
    ...(isTransparent ? [] : [passSpec('post/bloom-source'), passSpec('post/bloom-blur')]),
    passSpec('post/develop', defines),
    passSpec('post/overlay'),
    passSpec('post/develop', { ...defines, DR_OVERLAYS: '' }),
  ];
}
