import { centroid } from '../core/places.ts';
import { blendRotations, type Pose } from '../core/pose.ts';
import { add, addScaled, distance, lerp, mix, normalize, smoothstep, subtract, type Vec3 } from '../core/vector.ts';
import type { TimeSpan } from './time/timing.ts';

/** A die that is carried by hand from where it lies to where it is let go. */
export interface Lift {
  home: Pose;
  release: Pose;
  span: TimeSpan;
}

/** The die at a fraction of its lift. It rises before it turns or travels, to clear whatever lies around it. */
export function liftedPose({ home, release }: Lift, progress: number): Pose {
  const travelled = smoothstep(0.25, 1, progress);
  const [x, , z] = lerp(home.position, release.position, travelled);
  const y = mix(home.position[1], release.position[1], smoothstep(0, 0.45, progress));
  return { position: [x, y, z], rotation: blendRotations(home.rotation, release.rotation, travelled) };
}

/** Places along a lift, ending at its home. */
export const liftPath = (lift: Lift): Vec3[] =>
  Array.from({ length: 16 }, (_, i) => liftedPose(lift, 1 - i / 15).position);

/** Makes lifts parallel, so that no die crosses another. They go on until the last die has passed its release. */
export function asOneHandful(lifts: Lift[], leastHeights: number[]): Lift[] {
  const middle = centroid(lifts.map(({ home }) => home.position));
  const releases = lifts
    .map(({ release }) => release.position)
    .map(([x, y, z], i): Vec3 => [x, Math.max(y, leastHeights[i]), z]);
  const way = subtract(centroid(releases), middle);
  const spread = Math.max(...lifts.map(({ home }) => distance(home.position, middle)));
  const carried = addScaled(way, normalize(way), spread);
  return lifts.map(({ home, span }) => ({ home, release: { ...home, position: add(home.position, carried) }, span }));
}
