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

/**
 * The scene in each aspect that its throw must suit, and which of them is its own. A size that is none of
 * `film.aspects` comes last.
 */
export function aspectsOf<T extends { film: { size: FrameSize; aspects?: string[] } }>(scene: T) {
  const { size, aspects = [] } = scene.film;
  const sizes = aspects.map(sizeOfAspect);
  const listed = sizes.findIndex(({ width, height }) => width * size.height === height * size.width);
  const scenes = sizes.map((one, at): T => (at === listed ? scene : { ...scene, film: { ...scene.film, size: one } }));
  return listed < 0 ? { scenes: [...scenes, scene], own: scenes.length } : { scenes, own: listed };
}
