import type { FilmObject, Light } from '../../core/film.ts';
import { fromQuat } from '../../core/matrix.ts';
import { remembered } from '../../core/memo.ts';
import { boxCorners, type Pose, toLocal, toWorld } from '../../core/pose.ts';
import { FIRST_PARAM_ROWS, PARAM_ROWS } from '../../core/shader-constants.ts';
import { addScaled, distance, normalize, subtract, type Vec3 } from '../../core/vector.ts';
import type { Uniforms } from '../gl/program.ts';
import type { GlResources } from '../gl/resources.ts';
import { BoundingVolume, ring } from './bounding-volume.ts';

/** Occlusion and bounce light fade out this many of the object's widths away, or at MAX_OCCLUSION_DISTANCE cm. */
const OCCLUSION_WIDTHS = 1.15;
const MAX_OCCLUSION_DISTANCE = { usual: 8, matte: 5 };
/** An object's reflection in other objects fades out this many of its widths away. */
const REFLECTION_WIDTHS = { usual: 2, matte: 0.7 };
const MAX_SHADOW_LENGTH = 200;

/** An object at one pose: its uniforms, and the space that it, its shadows and its reflection can reach. */
export class Instance {
  readonly hull: BoundingVolume;
  readonly occlusionDistance: number;
  readonly reflectionDistance: number;
  readonly uniforms: Uniforms;
  private readonly shadows = new Map<Light, BoundingVolume>();

  constructor(
    readonly object: FilmObject,
    readonly pose: Pose,
    resources: GlResources,
    { dimming = 0, glow = 0 } = {},
  ) {
    const { bounds } = object;
    this.hull = new BoundingVolume((object.hull ?? boxCorners(bounds)).map((point) => toWorld(pose, point)));
    const sides = subtract(bounds.max, bounds.min);
    const [least, middle] = sides.toSorted((a, b) => a - b);
    // A sheet is wide, but darkens only what is very near.
    const width = Math.min(middle, 4 * least);
    const finish = object.isMatte ? 'matte' : 'usual';
    this.occlusionDistance = Math.min(OCCLUSION_WIDTHS * width, MAX_OCCLUSION_DISTANCE[finish]);
    // A flat model may stand up, and is then mirrored as widely as a thick one.
    this.reflectionDistance = REFLECTION_WIDTHS[finish] * (object.volumes ? middle : width);
    const params = new Float32Array(4 * PARAM_ROWS);
    params.set(object.params);
    this.uniforms = {
      drDimming: dimming,
      drInkGlow: glow,
      drPosition: pose.position,
      drRotation: fromQuat(pose.rotation),
      drBoundsMin: bounds.min,
      drBoundsMax: bounds.max,
      drParams: params,
      drFirstParams: params.subarray(0, 4 * FIRST_PARAM_ROWS),
      ...Object.fromEntries([0, 1, 2, 3].map((slot) => [`uTex${slot}`, resources.texture(object.textures[slot])])),
      ...Object.fromEntries((object.volumes ?? []).map((name, slot) => [`drVolume${slot}`, resources.texture(name)])),
    };
  }

  /** Whether a point of the ground is under this instance's box, by at least `margin`. */
  liesOver(point: Vec3, margin: number): boolean {
    const { min, max } = this.object.bounds;
    const local = toLocal(this.pose, point);
    return [0, 2].every((axis) => local[axis] > min[axis] + margin && local[axis] < max[axis] - margin);
  }

  /** Points that enclose the part of the ground that this instance can occlude. */
  occludedGround(): Vec3[] {
    const reach = this.occlusionDistance;
    return this.hull.points.flatMap(([x, y, z]) =>
      ring([x, 0, z], reach * Math.sqrt(1 - Math.min(Math.max(y, 0) / (3 * reach), 1) ** 2)),
    );
  }

  /** Points that enclose this instance's shadow on the ground, penumbra included. */
  shadowOnGround(light: Light): Vec3[] {
    const lightRadius = Math.hypot(...light.size) * 0.62;
    return this.hull.points.flatMap((point) => {
      const spread = lightRadius / distance(point, light.position);
      const direction = normalize(subtract(point, light.position));
      const height = Math.max(point[1], 0);
      return [spread, -spread].flatMap((tilt) => {
        const descent = Math.max(tilt * Math.sqrt(1 - direction[1] ** 2) - direction[1], 0.02);
        const along = Math.min(height / descent, MAX_SHADOW_LENGTH);
        const [x, , z] = addScaled(point, direction, along);
        return ring([x, 0, z], along * spread + 0.03);
      });
    });
  }

  /** All the space that this instance hides from a light. */
  shadow(light: Light): BoundingVolume {
    const points = (): Vec3[] => [...this.hull.points, ...this.shadowOnGround(light)];
    return remembered(this.shadows, light, () => new BoundingVolume(points()));
  }
}
