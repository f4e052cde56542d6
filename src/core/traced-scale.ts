import type { FrameSize } from './camera.ts';
import type { PictureSettings } from './film.ts';

/** A draft is traced with at most this many pixels on its long side, and enlarged. */
const DRAFT_SIDE = 640;

/** The size at which a picture is traced, over that of its frame. */
export const tracedScale = ({ width, height }: FrameSize, { quality, scale }: PictureSettings): number =>
  scale * (quality === 'draft' ? Math.min(1, DRAFT_SIDE / Math.max(width, height)) : 1);
