import type { Composition } from '../../camera/fit.ts';
import { CLOSE_UP, type Framing, isPlaced } from '../../camera/framing.ts';
import { isBehindRim } from '../../camera/tray-camera.ts';
import { boundsOf, overflow, Viewfinder } from '../../camera/viewfinder.ts';
import type { Camera } from '../../core/camera.ts';
import type { Collider } from '../../core/collider.ts';
import { levelled } from '../../core/places.ts';
import { add, addScaled, scale, subtract, UP, type Vec3 } from '../../core/vector.ts';
import { onCircle } from '../../dice/circle.ts';
import { readFace } from '../../dice/faces.ts';
import type { Arena } from '../../physics/arena.ts';
import type { Placed } from '../../physics/body.ts';
import { blocks, covers, distanceTo } from '../../physics/clearance.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { DieBody } from '../dice.ts';

/** Counts the dice of which another die, the tray's rim or a prop hides the face that is read. */
export function countHidden({ occluders, tray }: Arena, dice: Placed<DieBody>[], eye: Vec3): number {
  return dice.filter((die) => {
    const { marks } = readFace(die.body, die.pose, eye);
    // In a crowd, the middle of a numeral must do.
    const points = dice.length <= CLOSE_UP ? marks : marks.slice(0, 1);
    return (
      dice.some((other) => other !== die && points.some((point) => covers(other, eye, point))) ||
      (tray !== undefined && points.some((point) => isBehindRim(tray, eye, point))) ||
      occluders.some((prop) => points.some((point) => blocks(prop, eye, point)))
    );
  }).length;
}

/** Where the result is seen from. After a cut the camera rises, if it must, to nearly overhead. */
export const readingEye = ({ result }: Framing, camera: Camera, pivot: Vec3): Vec3 =>
  result ? addScaled(pivot, UP, 3 * camera.focus) : camera.position;

/** Level directions, starting toward the usual camera. */
const AROUND = Array.from({ length: 12 }, (_, i) => onCircle(i / 12)).map(([z, x]): Vec3 => [x, 0, z]);
/** Centimetres by which the dice's resting place may move, nearest first. */
const SHIFTS = Array.from({ length: 20 }, (_, i) => i + 1).flatMap((far) => AROUND.map((way) => scale(way, far)));

/** The length of the dice's roll, in radii. */
const APPROACH = 6;

/** The composition, moved if a prop would hide the dice or sweep through them. A camera that is fixed stays, and they keep to its safe zone. */
export function inPlainView(
  given: Composition,
  framing: Framing,
  bodies: DieBody[],
  props: Collider[],
  swept: Collider[] = [],
): Composition {
  if (framing.restAt) return given;
  const radius = Math.max(...bodies.map((body) => body.radius));
  const reach = huddleRadius(bodies);
  const isClear = ({ camera, centre }: Composition): boolean => {
    if (swept.some((solid) => distanceTo(solid, centre) < reach + radius)) return false;
    const eye = readingEye(framing, camera, centre);
    const points = [centre, ...AROUND.map((way) => addScaled(centre, way, reach))];
    return !props.some((prop) => points.some((point) => blocks(prop, eye, addScaled(point, UP, radius / 2))));
  };
  if (isClear(given)) return given;
  const isSafe = ({ camera, centre }: Composition): boolean =>
    overflow(boundsOf([new Viewfinder(camera, framing.frame).discOf(centre, radius)]), framing.safe) < 0;
  const { camera, centre } = given;
  const moved = SHIFTS.map((shift) => ({
    camera: isPlaced(framing)
      ? camera
      : { ...camera, position: add(camera.position, shift), target: add(camera.target, shift) },
    centre: add(centre, shift),
  }));
  const clear = moved.filter((one) => (!isPlaced(framing) || isSafe(one)) && isClear(one));
  // Dice usually come from behind, and should be seen on their way too.
  const showsApproach = ({ camera, centre }: Composition): boolean =>
    [0, 0.5, 1].every((part) => {
      const point = addScaled(centre, levelled(subtract(centre, camera.position)), part * APPROACH * radius);
      return !props.some((prop) => distanceTo(prop, point) < reach + radius || blocks(prop, camera.position, point));
    });
  return clear.find(showsApproach) ?? clear[0] ?? given;
}
