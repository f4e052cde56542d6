import type { Camera } from '../core/camera.ts';
import { leastBy } from '../core/least.ts';
import { aboutAxis, type Quat, rotate } from '../core/pose.ts';
import { addScaled, dot, radians, UP, type Vec3 } from '../core/vector.ts';
import type { Die } from '../dice/die.ts';
import { bearing, readFace, uprightWay } from '../dice/faces.ts';
import type { Body, Placed } from '../physics/body.ts';
import { type Ball, ballsOf, closestCamera, crowdDepth } from './fit.ts';
import { CLOSE_UP, type ResultFraming } from './framing.ts';
import { leastViewAngle, readsFrom } from './legibility.ts';
import { focusedOnResult } from './lens.ts';

export type RestingDie = Placed<Body & Die>;

/** Degrees to either side of the heading that suits the set, among which the best for several dice is taken. */
const HEADINGS = [0, -15, 15, -30, 30, -45, 45, -62, 62, -80, 80];
/** The same for a round, since one set stands behind them all. */
const ROUND_HEADINGS = [0, -12, 12, -24, 24];
/** Degrees by which a die with pips is turned further, so that two of its sides show. */
const PIPS_LEAN = 18;
/** Degrees by which the camera rises at a time, until every result reads. */
const PITCH_STEP = 1.5;
/** The farthest die of a group is seen from lowest, and its neighbours show which way is up. */
const GROUP_STRICTNESS = 0.65;
/** Straight down, a camera would lose its heading. */
const STEEPEST = 89;

/** A style's lens is for a view this many degrees above the dice. A lower one sees as far with a longer lens. */
const STEEP_VIEW = 68;

const AHEAD: Vec3 = [0, 0, -1];

/** Degrees from `away` to the most upright way in which a die's numeral can be turned. No result changes it. */
export const slantOf = ({ body, pose }: RestingDie, away: Vec3): number =>
  bearing(away, uprightWay(body.type, 0, pose.rotation, away).up);

/** A numeral is best upright. A die with pips is best seen from a corner, since square on it looks flat. */
function turnCost(die: RestingDie, away: Vec3): number {
  const slant = slantOf(die, away);
  return die.body.hasPips ? 1.2 * Math.max(0, 1 - Math.abs(slant) / 22) : (slant / 60) ** 2;
}

/** A turn about the vertical, clockwise from above. */
const clockwise = (angle: number): Quat => aboutAxis(UP, -radians(angle));

/** A die as the fit sees it, from `angle` degrees above -z. Its near sides count only if they may not overhang. */
function outlineOf(die: RestingDie, back: Quat, angle: number, mayOverhang: boolean): Ball[] {
  const balls = ballsOf(die).map(({ centre, radius }) => ({ centre: rotate(back, centre), radius }));
  if (!mayOverhang || die.body.type.read === 'corner') return balls;
  const screenUp: Vec3 = [0, Math.cos(radians(angle)), -Math.sin(radians(angle))];
  const { corners } = readFace(die.body, die.pose, die.pose.position);
  const faceBottom = Math.min(...corners.map((corner) => dot(rotate(back, corner), screenUp)));
  return balls.map(({ centre, radius }) => ({
    centre: addScaled(centre, screenUp, Math.max(0, faceBottom + radius - dot(centre, screenUp))),
    radius,
  }));
}

/** As close as the framing allows, `angle` degrees above the dice, and looking `heading` degrees clockwise from -z. */
function closestFrom(framing: ResultFraming, dice: RestingDie[], heading: number, angle: number): Camera {
  const turn = clockwise(heading);
  const things = dice.map((die) => outlineOf(die, clockwise(-heading), angle, framing.mayOverhang));
  const depth = crowdDepth(
    framing,
    dice.map(({ body }) => body),
  );
  const camera = closestCamera({ ...framing, pitch: angle }, things, depth);
  return { ...camera, position: rotate(turn, camera.position), target: rotate(turn, camera.target) };
}

/** Whether each die's result is plainly its largest face. */
export const allRead = (dice: RestingDie[], { position }: Camera, strictness = 1): boolean =>
  dice.every(({ body, pose }) =>
    readsFrom(body, pose, position, strictness * (dice.length > 2 ? GROUP_STRICTNESS : 1)),
  );

/** About how far from these dice their result's camera stands, if it looks along `away`. */
export const resultDistance = (framing: ResultFraming, dice: RestingDie[], away: Vec3): number =>
  closestFrom(framing, dice, bearing(AHEAD, away), leastViewAngle(dice.map(({ body }) => body))).focus;

/** The lowest camera with this heading from which every result reads. */
function lowestFrom(
  framing: ResultFraming,
  dice: RestingDie[],
  counted: RestingDie[],
  heading: number,
  isHidden: (camera: Camera) => boolean,
) {
  const cameraAt = (angle: number): Camera => closestFrom(framing, dice, heading, Math.min(angle, STEEPEST));
  const reads = (camera: Camera): boolean => allRead(counted, camera) && !isHidden(camera);
  // The dice lie below the lens's axis, which is therefore flatter than the view of them.
  let angle = leastViewAngle(dice.map(({ body }) => body)) - 8;
  while (angle < STEEPEST && !reads(cameraAt(angle))) angle += PITCH_STEP;
  return { angle, camera: cameraAt(angle + framing.style.rise) };
}

/** The headings to try: a lone die's camera is turned to its numeral. */
function headingsFor(
  { style, keepsHeading }: ResultFraming,
  dice: RestingDie[],
  counted: RestingDie[],
  away: Vec3,
): number[] {
  if (counted.length > 1 && keepsHeading) return ROUND_HEADINGS;
  if (counted.length > 1) return HEADINGS.slice(0, dice.length > 2 * CLOSE_UP ? 3 : dice.length > 3 ? 7 : undefined);
  const slant = slantOf(counted[0], away);
  if (dice.length > 1) return HEADINGS.slice(0, 5).map((turn) => slant + turn);
  return [slant - style.lean - (counted[0].body.hasPips ? Math.sign(style.lean) * PIPS_LEAN : 0)];
}

/**
 * The camera of a result: close and wide, as low as the dice read, and turned to the numerals of those that count.
 * `away` is the heading that suits the set.
 */
export function resultCamera(
  wide: ResultFraming,
  dice: RestingDie[],
  counted: RestingDie[],
  away: Vec3,
  isHidden: (camera: Camera) => boolean,
): Camera {
  const zoom = Math.min(1, leastViewAngle(dice.map(({ body }) => body)) / STEEP_VIEW);
  const framing = { ...wide, fov: zoom * wide.fov };
  const candidates = headingsFor(framing, dice, counted, away).map((turn) => {
    const { angle, camera } = lowestFrom(framing, dice, counted, bearing(AHEAD, away) + turn, isHidden);
    const turnCosts = counted.map((die) => turnCost(die, rotate(clockwise(turn), away)) / counted.length);
    const cost = turnCosts.reduce((sum, one) => sum + one, 4 * Math.log(camera.focus) + angle / 9 + (turn / 60) ** 2);
    return { camera, cost };
  });
  return focusedOnResult(framing, leastBy(candidates, ({ cost }) => cost).camera, counted);
}
