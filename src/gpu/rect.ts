import type { FrameSize, Rect } from '../core/camera.ts';

export const whole = ({ width, height }: FrameSize): Rect => ({ x: 0, y: 0, width, height });

export function fromEdges(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export const isEmpty = (rect: Rect): boolean => rect.width <= 0 || rect.height <= 0;

export function pad({ x, y, width, height }: Rect, margin: number): Rect {
  return fromEdges(x - margin, y - margin, x + width + margin, y + height + margin);
}

export function intersect(a: Rect, b: Rect): Rect {
  const right = Math.min(a.x + a.width, b.x + b.width);
  const bottom = Math.min(a.y + a.height, b.y + b.height);
  return fromEdges(Math.max(a.x, b.x), Math.max(a.y, b.y), right, bottom);
}

export function enclose(a: Rect, b: Rect): Rect {
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return fromEdges(Math.min(a.x, b.x), Math.min(a.y, b.y), right, bottom);
}

/** The whole texels that cover `rect` in a target `divisor` times smaller than the frame. */
export function shrink({ x, y, width, height }: Rect, divisor: number): Rect {
  const [right, bottom] = [Math.ceil((x + width) / divisor), Math.ceil((y + height) / divisor)];
  return fromEdges(Math.floor(x / divisor), Math.floor(y / divisor), right, bottom);
}

/** Rectangles that cover the given ones and share no pixel, so that a pass which blends touches each pixel once. */
export function disjoint(rects: Rect[]): Rect[] {
  const merged: Rect[] = [];
  for (const rect of rects.filter((each) => !isEmpty(each))) {
    let grown = shrink(rect, 1);
    for (let i = merged.length - 1; i >= 0; i--) {
      if (isEmpty(intersect(grown, merged[i]))) continue;
      grown = enclose(grown, merged.splice(i, 1)[0]);
      i = merged.length;
    }
    merged.push(grown);
  }
  return merged;
}
