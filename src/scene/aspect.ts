import type { FrameSize } from '../core/camera.ts';

const SHORT_SIDE = 1080;
const LONGEST_SIDE = 4096;

export const ASPECT_FORM = 'Write width:height, such as 9:16, and at most 3.79:1.';

const sidesOf = (aspect: string): number[] => aspect.split(/[:x×/]/i).map(Number);

/** The even size with 1080 on its short side. */
export function sizeOfAspect(aspect: string): FrameSize {
  const sides = sidesOf(aspect);
  const [width, height] = sides.map((side) => 2 * Math.round((SHORT_SIDE * side) / Math.min(...sides) / 2));
  return { width, height };
}

export function isAspect(written: string): boolean {
  const sides = sidesOf(written);
  const { width, height } = sizeOfAspect(written);
  return sides.length === 2 && sides.every((side) => side > 0) && Math.max(width, height) <= LONGEST_SIDE;
}

/** What a file's name ends in: `-9x16`. */
export const suffixOf = (aspect: string): string => `-${sidesOf(aspect).join('x')}`;
