import type { Collider } from '../../core/collider.ts';
import { length, type Vec2 } from '../../core/vector.ts';
import { distanceTo } from '../../physics/clearance.ts';
import { halfExtents, hullPoints } from './colliders.ts';
import type { KeepOut } from './keep-out.ts';

/** A prop no higher than this, in centimetres, is flat, and others may stand on it. */
const FLAT_HEIGHT = 0.06;

/** The directions of the separating axis test. */
const AXES: Vec2[] = Array.from({ length: 16 }, (_, i) => [Math.cos((i * Math.PI) / 16), Math.sin((i * Math.PI) / 16)]);

/** A collider seen from above. */
interface Footprint {
  /** Its interval along each of AXES. */
  intervals: Vec2[];
  isFlat: boolean;
}

function footprintOf(collider: Collider): Footprint {
  const points = hullPoints(collider);
  const intervals = AXES.map(([x, z]): Vec2 => {
    const along = points.map((point) => point[0] * x + point[2] * z);
    return [Math.min(...along), Math.max(...along)];
  });
  return { intervals, isFlat: points.every((point) => point[1] <= FLAT_HEIGHT) };
}

const overlap = (a: Footprint, b: Footprint): boolean =>
  a.intervals.every(([low, high], i) => low < b.intervals[i][1] && high > b.intervals[i][0]);

/** Tracks the free space on the desk while the preset's props are placed one by one. */
export class Clearance {
  private readonly placed: Footprint[] = [];
  private readonly reserved: Footprint[];

  /** `reserved` is the tray and the scene's own props: nothing stands on one, even if it is paper, or lies under it. */
  constructor(
    private readonly keepOut: KeepOut[],
    reserved: Collider[] = [],
  ) {
    this.reserved = reserved.map(footprintOf);
  }

  add(colliders: Collider[]): void {
    this.placed.push(...colliders.map(footprintOf));
  }

  clearOfReserved(collider: Collider): boolean {
    const own = footprintOf(collider);
    return !this.reserved.some((other) => overlap(own, other));
  }

  /** Whether a collider is clear of what is reserved, the props placed so far, and the keep-out spheres. */
  isFree(collider: Collider): boolean {
    const own = footprintOf(collider);
    // A solid may stand on paper, but not in another solid, and two sheets would show through each other.
    const others = this.placed.filter(({ isFlat }) => isFlat === own.isFlat);
    if ([...this.reserved, ...others].some((other) => overlap(own, other))) return false;
    const reach = length(halfExtents(collider));
    const [x, , z] = collider.pose.position;
    return this.keepOut.every(({ centre, radius, excludesFlat }) => {
      if (own.isFlat && !excludesFlat) return true;
      const isFar = Math.abs(centre[0] - x) > reach + radius || Math.abs(centre[2] - z) > reach + radius;
      return isFar || distanceTo(collider, centre) >= radius;
    });
  }
}
