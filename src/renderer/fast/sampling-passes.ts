import { MAX_FINE_BLUR } from '../../core/shader-constants.ts';
import type { Vec2 } from '../../core/vector.ts';
import { Area, SLACK } from '../gl/area.ts';
import type { View } from '../view.ts';
import type { RayOptions } from './context.ts';
import type { InstanceArea } from './influence.ts';
import { type LayerSampling, lensJitter, pixelJitter, residualLens } from './sampling.ts';

/** A footprint of the full two pixels would wipe out the mottle that pores leave in a slight blur. */
const HALF_SIZE_RAYS: RayOptions = { divisor: 2, footprint: 1.2 };
/** A half-size pass saves nothing once this fraction of a layer must be traced at full size anyway. */
const MAX_FULL_SIZE_FRACTION = 0.6;

/** One sample of some parts of a layer. */
export interface SamplingPass {
  regions: Area[];
  rays: RayOptions;
}

interface SamplingPasses {
  /** The whole layer at half size. Its regions are where it must also be enlarged, to lie under the `first` pass. */
  halfSizePass?: SamplingPass;
  first: SamplingPass;
  /** Passes that add samples, only where the picture is sharp enough for them to show. */
  further: SamplingPass[];
}

/** For each surface, the part that the lens blurs by less than this many pixels. */
export const sharpParts = (view: View, surfaces: InstanceArea[], blur: number): Area[] =>
  surfaces.map(({ instance }) => view.cover(instance.hull.points, { sharperThan: blur }));

export function planSamplingPasses(
  view: View,
  surfaces: InstanceArea[],
  { samples, halfSizeBlur = Infinity }: LayerSampling,
): SamplingPasses {
  const sharperThan = (blur: number): Area[] => Area.disjoint(sharpParts(view, surfaces, blur));
  const raysOf = (index: number): RayOptions => {
    const [x, y] = lensJitter(index, samples);
    const onLens: Vec2 = [x * view.lensRadius, y * view.lensRadius];
    return { divisor: 1, pixelJitter: pixelJitter(index, samples), lensJitter: onLens };
  };
  const everywhere = Area.disjoint(surfaces.map(({ area }) => area));
  const inFocus = residualLens(samples) < 1 ? everywhere : sharperThan(MAX_FINE_BLUR);
  const further = Array.from({ length: samples - 1 }, (_, index) => ({ regions: inFocus, rays: raysOf(index + 1) }));
  const fine = sharperThan(halfSizeBlur);
  if (Area.sizeOf(fine) >= MAX_FULL_SIZE_FRACTION * Area.sizeOf(everywhere))
    return { first: { regions: everywhere, rays: raysOf(0) }, further };

  const read = sharperThan(Math.max(halfSizeBlur, MAX_FINE_BLUR)).map((area) => area.pad(SLACK + 2 * MAX_FINE_BLUR));
  return { halfSizePass: { regions: read, rays: HALF_SIZE_RAYS }, first: { regions: fine, rays: raysOf(0) }, further };
}
