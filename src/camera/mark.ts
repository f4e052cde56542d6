import type { Camera } from '../core/camera.ts';
import { centroid, levelDistance, levelled } from '../core/places.ts';
import { subtract, type Vec3 } from '../core/vector.ts';
import { readFace } from '../dice/faces.ts';
import type { ResultFraming } from './framing.ts';
import { isInFocus } from './lens.ts';
import { allRead, type RestingDie, slantOf } from './result.ts';
import { boundsOf, overflow, Viewfinder } from './viewfinder.ts';

/** A result's camera, and the dice for which it was set up. Later dice that hit this mark share its camera and lights. */
export interface ResultMark {
  camera: Camera;
  /** The dice that count. */
  counted: RestingDie[];
}

/** How far from the mark the dice's middle may lie, in radii. A lone die has a light aimed at one corner of its face. */
const STRAY = { lone: 0.1, several: 0.8 };
/** Degrees by which a lone numeral may lean otherwise. */
const SLANT = 6;
/** A camera is as low as its own dice allow, so others that are turned a little read a little less well. */
const STRICTNESS = 0.85;

const middleOf = (dice: RestingDie[]): Vec3 => centroid(dice.map(({ pose }) => pose.position));
const kindsOf = (dice: RestingDie[]): string => `${dice.map(({ body }) => [body.type.id, body.size]).sort()}`;

/** Whether the mark is for the same kinds of dice. */
export const isMarkFor = (mark: ResultMark, counted: RestingDie[]): boolean =>
  kindsOf(mark.counted) === kindsOf(counted);

/** Whether the mark's camera shows these dice as well as its own: in their place, upright, sharp and plain to read. */
export function hitsMark(framing: ResultFraming, mark: ResultMark, dice: RestingDie[], counted = dice): boolean {
  if (!isMarkFor(mark, counted)) return false;
  const { camera } = mark;
  const [first] = counted;
  const isLone = counted.length === 1;
  const stray = levelDistance(middleOf(counted), middleOf(mark.counted)) / first.body.radius;
  if (stray > STRAY[isLone ? 'lone' : 'several']) return false;
  const away = levelled(subtract(camera.target, camera.position));
  if (isLone && Math.abs(slantOf(first, away) - slantOf(mark.counted[0], away)) > SLANT) return false;

  const { diceArea, frame, mayOverhang } = framing;
  const finder = new Viewfinder(camera, frame);
  const withOverhang = mayOverhang ? { ...diceArea, height: frame.height - diceArea.y } : diceArea;
  const isFramed = ({ body, pose }: RestingDie): boolean => {
    const face = readFace(body, pose, camera.position).corners.map((corner) => finder.discOf(corner));
    return (
      overflow(boundsOf(face), diceArea) <= 0 && overflow(boundsOf(finder.outlineOf(body, pose)), withOverhang) <= 0
    );
  };
  return dice.every(isFramed) && allRead(counted, camera, STRICTNESS) && isInFocus(framing, camera, counted);
}
