import { blocks } from '../../physics/clearance.ts';
import type { Ground } from '../../physics/ground.ts';
import type { Resting } from './camera.ts';
import type { Player } from './cast.ts';
import { readFace } from './faces.ts';
import { CLOSE_UP } from './framing.ts';
import { isBehindRim } from './tray-camera.ts';
import { spacing, type Viewfinder } from './viewfinder.ts';

/** In a close-up no die may overlap another in the picture; elsewhere, none may cover another's numeral. */
export function countHidden({ obstacles, tray }: Ground, dice: Resting<Player>[], finder: Viewfinder): number {
  const eye = finder.camera.position;
  const isCloseUp = dice.length <= CLOSE_UP && !tray;
  const discs = dice.map(({ body, pose }) => finder.discOf(pose.position, body.radius));
  const depths = dice.map(({ pose }) => finder.depthOf(pose.position));
  return dice.filter(({ body, pose }, i) => {
    const [numeral] = readFace(body, pose, eye).marks;
    const spot = isCloseUp ? discs[i] : finder.discOf(numeral);
    const covers = (other: number): boolean =>
      depths[other] < depths[i] && spacing(spot, discs[other]) < (isCloseUp ? 0.9 : 0.65);
    const seen = isCloseUp ? [numeral, pose.position] : [numeral];
    return (
      dice.some((_, other) => covers(other)) ||
      (tray !== undefined && isBehindRim(tray, eye, numeral)) ||
      obstacles.some((prop) => seen.some((point) => blocks(prop, eye, point)))
    );
  }).length;
}
