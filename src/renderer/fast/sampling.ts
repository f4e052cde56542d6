import { gcd } from '../../core/gcd.ts';
import type { Vec2 } from '../../core/vector.ts';

/** How many samples a layer gets, and where. */
export interface LayerSampling {
  /** Samples for each pixel in focus. */
  samples: number;
  /** Whether all samples but the first go only where that one found an edge. */
  edgesOnly?: boolean;
  /** What the lens blurs by this many pixels may be traced at half size. */
  halfSizeBlur?: number;
}

/** `static` is what is traced once and shown for many drawings; `moving`, what changes every drawing. */
export type Lifetime = 'static' | 'moving';
type LayerSamplings = Record<Lifetime, LayerSampling>;

/** The two qualities are one pipeline; these counts are all that differs. */
export interface Sampling {
  /** How many pixels wide a sample of shadow, bounce and reflection is, in a frame 1080 wide. */
  secondaryDivisor: number;
  ground: LayerSamplings;
  props: LayerSamplings;
  movers: LayerSamplings;
}

/** Under a blur this wide, only the means of 4x4 pixels are read, so half size loses nothing. */
const halfSizeIfBlurred = (samples: number): LayerSampling => ({ samples, halfSizeBlur: 7 });
const onEdges = (samples: number): LayerSampling => ({ ...halfSizeIfBlurred(samples), edgesOnly: true });
/** The ground has no silhouette to alias, so a slighter blur is enough to hide tracing at half size. */
const MOVING_GROUND: LayerSampling = { samples: 1, halfSizeBlur: 3 };
const always = (sampling: LayerSampling): LayerSamplings => ({ static: sampling, moving: sampling });

export const SAMPLING: Record<'draft' | 'final', Sampling> = {
  draft: {
    secondaryDivisor: 8,
    ground: always(MOVING_GROUND),
    props: always(halfSizeIfBlurred(1)),
    movers: { static: halfSizeIfBlurred(2), moving: halfSizeIfBlurred(1) },
  },
  final: {
    secondaryDivisor: 2,
    ground: { static: halfSizeIfBlurred(2), moving: MOVING_GROUND },
    props: { static: { samples: 4, edgesOnly: true }, moving: onEdges(3) },
    movers: { static: { samples: 14 }, moving: onEdges(5) },
  },
};

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Fewer points of the lens than this show as ghosts, so the blur pass does all the work. */
const MIN_LENS_SAMPLES = 12;

/** In pixels. Under a box filter, a bright edge still shows steps once the tone curve has flattened it. */
const TENT_RADIUS = 1.15;

const tent = (u: number): number => Math.sign(u - 0.5) * TENT_RADIUS * (1 - Math.sqrt(1 - Math.abs(2 * u - 1)));

/** A rank-1 lattice, warped to a tent filter. An odd count starts at the pixel's centre; four make a rotated grid. */
export function pixelJitter(index: number, count: number): Vec2 {
  const rotatedGrid = [1, 3, 0, 2];
  let stride = Math.round(count * 0.382) || 1;
  while (gcd(stride, count) !== 1) stride++;
  const first = count % 2 === 1 ? count >> 1 : 0;
  const column = first + index;
  const row = count === 4 ? rotatedGrid[index] : first + index * stride;
  return [tent(((column % count) + 0.5) / count), tent(((row % count) + 0.5) / count)];
}

/** The fraction of the lens's radius that `count` samples leave for the blur pass to fill in. */
export const residualLens = (count: number): number => (count < MIN_LENS_SAMPLES ? 1 : 1.1 / Math.sqrt(count));

/** Vogel's spiral, within what the residual blur leaves of the unit disc. Samples come in opposite pairs. */
export function lensJitter(index: number, count: number): Vec2 {
  const pairs = Math.ceil(count / 2);
  const pair = ((index >> 1) * 5) % pairs; // The stride decorrelates this from pixelJitter.
  const radius = Math.sqrt(((pair + 0.5) / pairs) * (1 - residualLens(count) ** 2));
  const angle = (pair * GOLDEN_ANGLE) / 2 + (index % 2) * Math.PI;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}
