import type { Ball } from '../../camera/fit.ts';
import type { Collider } from '../../core/collider.ts';
import { onDesk } from '../../core/places.ts';
import { type Box, compose, normalized, type Pose, toWorld } from '../../core/pose.ts';
import { addScaled, mix, normalize, type Vec3 } from '../../core/vector.ts';
import { aboutVertical, onCircle } from '../../dice/circle.ts';
import type { Body } from '../../physics/body.ts';
import { distanceTo } from '../../physics/clearance.ts';
import { snapped } from '../launchers/launch.ts';
import type { Launcher } from '../launchers/launcher.ts';
import type { Floor } from '../tables/desk.ts';

/** What a vessel must take. */
export interface Load {
  /** The dice of each throw of the film. */
  handfuls: Body[][];
  /** The most that lie on the table together. */
  onTable: Body[];
  /** Seconds. */
  shake: number;
  spin: number;
  /** 1 if the softbox is on the left, and -1 if the set is mirrored. */
  side: number;
}

/** A cup or a tower. In the frame of its site, dice come out toward +z and rest about the origin. */
export interface Vessel {
  /** What they land on, if that is not the desk. */
  floor?: Floor;
  /** The space that it needs. */
  room: Box;
  /** What the shot of the tumble shows of it. */
  landmarks: Ball[];
  launcherAt(site: Pose): Launcher;
}

/** The bounding radius of a die of the usual size, in centimetres. */
const USUAL_RADIUS = 1.25;

export const scaleOf = (dice: Body[]): number => Math.max(...dice.map(({ radius }) => radius)) / USUAL_RADIUS;

/** Degrees by which dice come across the picture, in the order of preference. The lamp's shadow then misses them. */
const SLANTS = [17, -17, 0, 40, -40, 65, -65, 90, -90];
/** Centimetres by which the site may move if the camera follows it. */
const SHIFTS = [4, 8, 12, 18, 26];
/** Centimetres between the points at which a vessel's room is checked. */
const SPACING = 1.5;

function isClear({ min, max }: Box, site: Pose, props: Collider[]): boolean {
  if (props.length === 0) return true;
  const [xs, ys, zs] = [0, 1, 2].map((axis) => {
    const steps = Math.ceil((max[axis] - min[axis]) / SPACING);
    return Array.from({ length: steps + 1 }, (_, i) => mix(min[axis], max[axis], i / steps));
  });
  const isFree = (point: Vec3): boolean =>
    props.every((prop) => distanceTo(prop, point) > Math.min(0.6 * SPACING, 0.75 * point[1]));
  return ys.every((y) => xs.every((x) => zs.every((z) => isFree(toWorld(site, [x, y, z])))));
}

interface Wanted {
  centre: Vec3;
  /** Level, and toward the camera. */
  toward: Vec3;
  side: number;
  mayMove: boolean;
}

/** The nearest site to the one that is wanted at which no prop is in a vessel's room; undefined if there is none. */
export function siteFor(room: Box, { centre, toward, side, mayMove }: Wanted, props: Collider[]): Pose | undefined {
  const [x, , z] = normalize(snapped(toward));
  const facing = normalized([0, x, 0, 1 + 1e-9 + z]);
  const around = Array.from({ length: 8 }, (_, i) => onCircle(i / 8)).map(
    ([along, across]): Vec3 => [across, 0, along],
  );
  const shifted = (mayMove ? SHIFTS : []).flatMap((far) => around.map((way) => addScaled(centre, way, far)));
  return [centre, ...shifted]
    .flatMap((place) =>
      SLANTS.map((slant) => ({
        position: snapped(onDesk(place)),
        rotation: compose(facing, aboutVertical((side * slant) / 360)),
      })),
    )
    .find((site) => isClear(room, site, props));
}
