import type { FrameSize, Rect } from '../../core/camera.ts';
import { clamp, type Vec2 } from '../../core/vector.ts';
import { ANCHORS, type Place } from '../../scene/schema/posts.ts';

/** Pixels between two things that are stacked. */
export const OVERLAY_GAP = 14;

/** An anchor's position across and down the safe zone, from 0 to 1; undefined for a point. */
export function anchorOf(place: Place): Vec2 | undefined {
  if (typeof place !== 'string') return undefined;
  return [(ANCHORS.indexOf(place) % 3) / 2, Math.floor(ANCHORS.indexOf(place) / 3) / 2];
}

/** Where something of this size lies at a place. One that would stick out of the safe zone is moved into it. */
export function boxAt(place: Place, { width, height }: FrameSize, safe: Rect, frame: FrameSize): Rect {
  const [spareX, spareY] = [safe.width - width, safe.height - height];
  const anchor = anchorOf(place);
  if (anchor) return { x: safe.x + spareX * anchor[0], y: safe.y + spareY * anchor[1], width, height };
  const [across, down] = place as Vec2;
  const x = clamp(across * frame.width - width / 2, safe.x, safe.x + spareX);
  return { x, y: clamp(down * frame.height - height / 2, safe.y, safe.y + spareY), width, height };
}
