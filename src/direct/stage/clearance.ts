import type { Collider } from '../../core/collider.ts';
import { boxCorners, toWorld } from '../../core/pose.ts';
import { add, addScaled, normalize, scale, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Shot } from '../action/shot.ts';

/** The points of a convex solid, or of its shadow, as x and z. */
type Patch = Vec2[];

/** The ways to the softbox and the lamp, which no prop may block. */
const LIGHTS: Vec3[] = [normalize([-17, 29, 15]), normalize([17, 23, -29])];
/** Other props may stand on one that is thinner than this. */
const FLAT = 0.06;
const STEP = 0.25;

const AXES: Vec2[] = Array.from({ length: 24 }, (_, i) => [Math.cos((i * Math.PI) / 24), Math.sin((i * Math.PI) / 24)]);

/** A patch's least and greatest extent along each of AXES. */
type Extents = Vec2[];

function extents(patch: Patch): Extents {
  return AXES.map(([x, z]) => {
    const along = patch.map((point) => point[0] * x + point[1] * z);
    return [Math.min(...along), Math.max(...along)];
  });
}

const overlap = (a: Extents, b: Extents): boolean => a.every(([low, high], i) => low < b[i][1] && high > b[i][0]);

/** Points whose hull holds the collider. */
export function outlinePoints({ shape, pose }: Collider): Vec3[] {
  if (shape.type === 'box') {
    return boxCorners({ min: scale(shape.half, -1), max: shape.half }).map((corner) => toWorld(pose, corner));
  }
  const end = shape.halfHeight + (shape.type === 'capsule' ? shape.radius : 0);
  const radius = shape.radius / Math.cos(Math.PI / 12);
  return Array.from({ length: 24 }, (_, i) => {
    const angle = (i * Math.PI) / 6;
    return toWorld(pose, [radius * Math.cos(angle), i < 12 ? end : -end, radius * Math.sin(angle)]);
  });
}

const flatten = (points: Vec3[]): Patch => points.map(([x, , z]) => [x, z]);
const topOf = (points: Vec3[]): number => Math.max(...points.map((point) => point[1]));

/** Where the dice rest: the part of the arena that is no further from the origin than its sides are. */
function restingPlace(arena: Vec2[]): Patch {
  const reach = Math.min(Math.max(...arena.map(([x]) => x)), -Math.min(...arena.map(([x]) => x)));
  const depth = Math.min(Math.max(...arena.map(([, z]) => z)), -Math.min(...arena.map(([, z]) => z)));
  return AXES.flatMap(
    ([x, z]): Patch => [
      [x * reach * 0.8, z * depth * 0.8],
      [-x * reach * 0.8, -z * depth * 0.8],
    ],
  );
}

/** Keeps track of the desk's free room while props are set down one by one. */
export class Clearance {
  private readonly arena: Extents;
  private readonly rest: Extents;
  private readonly taken: Extents[] = [];

  constructor(private readonly shot: Shot) {
    this.arena = extents(shot.arena);
    this.rest = extents(restingPlace(shot.arena));
  }

  take(colliders: Collider[]): void {
    const solids = colliders.map(outlinePoints).filter((points) => topOf(points) > FLAT);
    this.taken.push(...solids.map((points) => extents(flatten(points))));
  }

  /** The least move along `way` that takes a prop out of the dice's road, out of their light and off other props. */
  moveAside(colliders: Collider[], way: Vec3, loose: boolean): Vec3 {
    const solids = colliders.map(outlinePoints);
    const free = (by: Vec3): boolean =>
      solids.every((points) =>
        this.isFree(
          points.map((p) => add(p, by)),
          loose,
        ),
      );
    let travel = 0;
    while (travel < 2000 && !free(scale(way, travel))) travel += Math.max(STEP, travel * 0.05);
    return scale(way, travel);
  }

  private isFree(points: Vec3[], loose: boolean): boolean {
    const footprint = extents(flatten(points));
    if (overlap(footprint, this.arena)) return false;
    if (loose || topOf(points) <= FLAT) return true;
    if (this.taken.some((other) => overlap(footprint, other))) return false;
    const lens = this.shot.camera.position;
    const hidden = points.map((point) => {
      const height = Math.min(point[1], lens[1] * 0.95);
      return addScaled(lens, subtract(point, lens), lens[1] / (lens[1] - height));
    });
    // Shadows are taken at the height of a die's top face, so that they may still reach for its foot.
    const shadows = LIGHTS.map((light) => points.map((p) => addScaled(p, light, -Math.max(0, p[1] - 1.5) / light[1])));
    return [hidden, ...shadows].every((cast) => !overlap(extents(flatten(cast)), this.rest));
  }
}
