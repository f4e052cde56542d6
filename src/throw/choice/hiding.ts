import { CLOSE_UP } from '../../camera/framing.ts';
import { isBehindRim } from '../../camera/tray-camera.ts';
import type { Vec3 } from '../../core/vector.ts';
import { readFace } from '../../dice/faces.ts';
import type { Arena } from '../../physics/arena.ts';
import type { Placed } from '../../physics/body.ts';
import { blocks, covers } from '../../physics/clearance.ts';
import type { DieBody } from '../dice.ts';

/** Counts the dice of which another die, the tray's rim or a prop hides the face that is read. */
export function countHidden({ obstacles, tray }: Arena, dice: Placed<DieBody>[], eye: Vec3): number {
  return dice.filter((die) => {
    const { marks } = readFace(die.body, die.pose, eye);
    // In a crowd, the middle of a numeral must do.
    const points = dice.length <= CLOSE_UP ? marks : marks.slice(0, 1);
    return (
      dice.some((other) => other !== die && points.some((point) => covers(other, eye, point))) ||
      (tray !== undefined && points.some((point) => isBehindRim(tray, eye, point))) ||
      obstacles.some((prop) => blocks(prop, eye, marks[0]))
    );
  }).length;
}
