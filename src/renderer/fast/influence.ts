import { MAX_REFLECTION_ROUGHNESS } from '../../core/shader-constants.ts';
import type { Vec3 } from '../../core/vector.ts';
import { Area, SLACK } from '../gl/area.ts';
import type { Instance } from '../objects/instance.ts';
import type { PassContext } from './context.ts';

/** An instance, and the part of the frame in which a pass must consider it. */
export interface InstanceArea {
  instance: Instance;
  area: Area;
}

/**
 * Where instances can shadow, occlude or be reflected in a receiver. Within each list, one instance's areas are
 * disjoint, so it never blends into a texel twice.
 */
export interface Influence {
  /** One list for each light that casts shadows. */
  shadows: InstanceArea[][];
  occlusion: InstanceArea[];
  reflections: InstanceArea[];
  /** Whether a reflection fades out at its instance's `reflectionDistance`. */
  fading: boolean;
}

/** In centimetres. Nearer its edge, a sheet may be torn, curled or blurred. */
const SHEET_EDGE = 1.2;

export const allAreas = ({ shadows, occlusion, reflections }: Influence): Area[] =>
  [...shadows.flat(), ...occlusion, ...reflections].map(({ area }) => area);

/** `roughness` is the ground's; it decides how far a reflection is scattered. */
export function influenceOnGround(
  { view, shadowLights }: PassContext,
  instances: Instance[],
  roughness: number,
): Influence {
  const each = (area: (instance: Instance) => Area): InstanceArea[] =>
    instances.map((instance) => ({ instance, area: area(instance) }));
  const scatter = 8 * roughness ** 2;
  const reflected = (instance: Instance): Vec3[] => instance.hull.points.map(([x, y, z]) => [x, -Math.abs(y), z]);
  return {
    shadows: shadowLights.map((light) => each((instance) => view.cover(instance.shadowOnGround(light)))),
    occlusion: each((instance) => view.cover(instance.occludedGround())),
    reflections:
      roughness > MAX_REFLECTION_ROUGHNESS
        ? []
        : each((instance) => view.cover(reflected(instance), { margin: ([, y]) => -y * scatter })).filter(
            ({ instance }) => !instance.object.isSheet,
          ),
    fading: false,
  };
}

/** Leaves out what falls wholly under a sheet of paper. */
export function outsideSheets({ view }: PassContext, influence: Influence, props: Instance[]): Influence {
  const sheets = props.filter(({ object }) => object.isSheet);
  const isSeen = ({ area }: InstanceArea): boolean => {
    const corners = area.outline.map((pixel) => view.pointAt(pixel));
    return !sheets.some((sheet) => corners.every((corner) => sheet.liesOver(corner, SHEET_EDGE)));
  };
  return {
    ...influence,
    shadows: influence.shadows.map((areas) => areas.filter(isSeen)),
    occlusion: influence.occlusion.filter(isSeen),
    reflections: influence.reflections.filter(isSeen),
  };
}

export function influenceOnInstances(
  { view, shadowLights, secondaryDivisor }: PassContext,
  instances: Instance[],
  surfaces: InstanceArea[],
): Influence {
  // Wide enough that two areas of one instance stay apart when both are rounded out to the coarsest texels.
  const gap = 2 * (SLACK + 2 * secondaryDivisor);
  const seen = surfaces.filter(({ area }) => !area.isEmpty);
  const each = (
    reaches: (instance: Instance, other: Instance) => boolean,
    cover: (instance: Instance) => Area,
  ): InstanceArea[] =>
    instances.flatMap((instance) => {
      const reached = seen.filter((other) => reaches(instance, other.instance));
      if (reached.length === 0) return [];
      const within = cover(instance);
      const parts = reached.map(({ area }) => area.intersect(within));
      return Area.disjoint(parts, gap).map((area) => ({ instance, area }));
    });
  const near = (instance: Instance, reach: number): Area => view.cover(instance.hull.points, { margin: () => reach });
  // A convex object or a sheet neither shadows nor reflects itself. A convex one does occlude the ground that bounces
  // light onto it.
  const canSee = (instance: Instance, other: Instance): boolean =>
    instance !== other || instance.object.isConcave === true || !(instance.object.hull || instance.object.isSheet);
  return {
    shadows: shadowLights.map((light) =>
      each(
        (instance, other) => canSee(instance, other) && instance.shadow(light).isNear(other.hull),
        (instance) => view.cover(instance.shadow(light).points),
      ),
    ),
    occlusion: each(
      (instance, other) =>
        !(instance === other && instance.object.isSheet) &&
        instance.hull.isNear(other.hull, instance.occlusionDistance),
      (instance) => near(instance, instance.occlusionDistance),
    ),
    reflections: each(
      (instance, other) =>
        !(other.object.isSheet || other.object.isMatte) &&
        canSee(instance, other) &&
        instance.hull.isNear(other.hull, instance.reflectionDistance),
      (instance) => near(instance, instance.reflectionDistance),
    ),
    fading: true,
  };
}

/** For a picture in which any instance may cast a shadow or occlude anywhere in `area`. */
export function influenceEverywhere({ shadowLights }: PassContext, instances: Instance[], area: Area): Influence {
  const all = instances.map((instance) => ({ instance, area }));
  return { shadows: shadowLights.map(() => all), occlusion: all, reflections: [], fading: false };
}
