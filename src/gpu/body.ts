import type { FilmObject, Light } from '../core/film.ts';
import { boxCorners, type Pose, rotate, toWorld } from '../core/pose.ts';
import { add, addScaled, distance, dot, length, lerp, normalize, scale, subtract, type Vec3 } from '../core/vector.ts';
import type { Uniforms } from './program.ts';
import type { Workshop } from './workshop.ts';

/** The length of drParams in lib/object.glsl. */
const PARAMS = 128;
/** Occlusion and bounce fade out this many of the object's radii away, and never farther than the second figure. */
const OCCLUSION_RADII = 2.6;
const FARTHEST_OCCLUSION = 9;
const LONGEST_SHADOW = 200;

/** An object where it stands: its uniforms, and the space that it, its shadows and its reflection can reach. */
export class Body {
  readonly hull: Vec3[];
  readonly center: Vec3;
  readonly radius: number;
  readonly reach: number;
  readonly uniforms: Uniforms;

  constructor(
    readonly object: FilmObject,
    pose: Pose,
    workshop: Workshop,
  ) {
    const { bounds } = object;
    this.hull = (object.hull ?? boxCorners(bounds)).map((point) => toWorld(pose, point));
    this.center = toWorld(pose, lerp(bounds.min, bounds.max, 0.5));
    this.radius = Math.max(...this.hull.map((point) => distance(point, this.center)));
    const [, middleSide] = subtract(bounds.max, bounds.min).toSorted((a, b) => a - b);
    this.reach = Math.min((OCCLUSION_RADII * middleSide) / 2, FARTHEST_OCCLUSION);
    const params = new Float32Array(PARAMS);
    params.set(object.params);
    const axes: Vec3[] = [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
    ];
    this.uniforms = {
      drPosition: pose.position,
      drRotation: axes.flatMap((axis) => rotate(pose.rotation, axis)),
      drBoundsMin: bounds.min,
      drBoundsMax: bounds.max,
      drParams: params,
      ...Object.fromEntries([0, 1, 2, 3].map((slot) => [`uTex${slot}`, workshop.picture(object.textures[slot])])),
    };
  }

  /** Hulls on the ground outside which this body neither shadows nor occludes it. */
  footprints(lights: Light[]): Vec3[][] {
    const around = this.hull.flatMap(([x, , z]) => square([x, 0, z], this.reach));
    const shadows = lights.map((light) => {
      const half = Math.hypot(...light.size) * 0.6;
      return this.hull.flatMap((point) => {
        const away = distance(point, light.position);
        const slope = Math.max((light.position[1] - point[1]) / away - half / away, 0.02);
        const far = Math.min(Math.max(point[1], 0) / slope, LONGEST_SHADOW);
        const near = Math.max(point[1], 0);
        const direction = normalize(subtract(point, light.position));
        return [near, far].flatMap((along) => {
          const [x, , z] = addScaled(point, direction, along);
          return square([x, 0, z], (along * half) / away + 0.05);
        });
      });
    });
    return [around, ...shadows];
  }

  /** Its image in the ground, grown by what a rough varnish scatters. */
  mirrored(): Vec3[] {
    return this.hull.flatMap(([x, y, z]) => {
      const scatter = Math.abs(y) * 0.3;
      return [...square([x, -y - scatter, z], scatter), ...square([x, -y + scatter, z], scatter)];
    });
  }

  /** Whether it is near enough to occlude `other`, or stands between it and one of `lights`. */
  affects(other: Body, lights: Light[]): boolean {
    const apart = subtract(this.center, other.center);
    const touching = this.radius + other.radius;
    if (length(apart) < touching + this.reach) return true;
    return lights.some((light) => {
      const toLight = subtract(light.position, other.center);
      const along = dot(apart, normalize(toLight));
      const widening = (along * Math.hypot(...light.size)) / 2 / length(toLight);
      return along > 0 && distance(apart, scale(normalize(toLight), along)) < touching + widening;
    });
  }

  /** Whether it is large enough, seen from `other`, to show in its reflections. */
  showsIn(other: Body): boolean {
    return distance(this.center, other.center) - other.radius < this.radius * 4;
  }
}

function square(center: Vec3, half: number): Vec3[] {
  return [-half, half].flatMap((x) => [-half, half].map((z) => add(center, [x, 0, z])));
}
