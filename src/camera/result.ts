import type { Camera } from '../core/camera.ts';
import { leastBy } from '../core/least.ts';
import { aboutAxis, type Quat, rotate } from '../core/pose.ts';
import { radians, UP, type Vec3 } from '../core/vector.ts';
import type { Die } from '../dice/die.ts';
import { bearing, uprightWay } from '../dice/faces.ts';
import type { Body, Placed } from '../physics/body.ts';
import { ballsOf, closestCamera, crowdDepth } from './fit.ts';
import { CLOSE_UP, type Framing } from './framing.ts';
import { focused } from './lens.ts';

type RestingDie = Placed<Body & Die>;

/** Degrees down from which a solid's top face is plainly its largest. A cube can afford to show some of its sides. */
const PITCHES: Record<string, number> = { cube: 73, coin: 73, 'elongated-square-bipyramid': 73, octahedron: 80 };
const USUAL_PITCH = 83;
/** A d4 is read from the side; among other dice, it must make do with their view. */
const TETRAHEDRON_PITCH = 44;
/** Degrees by which the view of other dice is lowered for a d4 among them: as far as their own results allow. */
const LOWERED = { cubes: 14, others: 7 };
/** Many dice stand close together, and would cover each other's faces. */
const CROWD_PITCH = 78;
/** Degrees by which a lone die is left askew, since one that is dead straight looks set by hand. */
const ASKEW = { numeral: 6, pips: 17 };
/** Degrees to either side of the first shot's heading, among which the best for several dice is taken. */
const HEADINGS = [0, -15, 15, -30, 30, -45, 45];
/** Several dice are seen through a longer lens, or the outer ones would show their sides. */
const FOV_FACTOR = { lone: 1.1, several: 0.8 };
/** Degrees down of the top of the frame, at least. Any lower, the desk there would mirror the lamps. */
const SHALLOWEST_RAY = 57;
/** In centimetres. A lone die's other numerals soften, its outline holds, and the desk under a group keeps its grain. */
const WIDEST_APERTURE_CM = 0.62;

const AHEAD: Vec3 = [0, 0, -1];
const isTetrahedron = ({ body }: RestingDie): boolean => body.type.read === 'corner';

function pitchFor(dice: RestingDie[]): number {
  const others = dice.filter((die) => !isTetrahedron(die));
  if (others.length === 0) return TETRAHEDRON_PITCH + Math.min(20, 4 * (dice.length - 1));
  const steepest = Math.max(...others.map(({ body }) => PITCHES[body.solid.name] ?? USUAL_PITCH));
  if (dice.length > CLOSE_UP) return Math.max(steepest, CROWD_PITCH);
  return others.length < dice.length ? steepest - LOWERED[steepest === PITCHES.cube ? 'cubes' : 'others'] : steepest;
}

/** Degrees from `away` to the most upright way in which a die's numeral can be turned. No result changes it. */
const slantOf = ({ body, pose }: RestingDie, away: Vec3): number =>
  bearing(away, uprightWay(body.type, 0, pose.rotation, away).up);

/** A turn about the vertical, clockwise from above. */
const clockwise = (angle: number): Quat => aboutAxis(UP, -radians(angle));

/** As close to the dice as the framing allows, looking `heading` degrees clockwise from -z. */
function closestFrom(framing: Framing, dice: RestingDie[], heading: number): Camera {
  const [turn, back] = [clockwise(heading), clockwise(-heading)];
  const things = dice.map((die) =>
    ballsOf(die).map(({ centre, radius }) => ({ centre: rotate(back, centre), radius })),
  );
  const depth = crowdDepth(
    framing,
    dice.map(({ body }) => body),
  );
  const camera = closestCamera(framing, things, depth);
  return { ...camera, position: rotate(turn, camera.position), target: rotate(turn, camera.target) };
}

function headingFor(framing: Framing, dice: RestingDie[], counted: RestingDie[], away: Vec3): number {
  const first = bearing(AHEAD, away);
  if (counted.length === 1) {
    const slant = slantOf(counted[0], away);
    return first + slant - (slant < 0 ? -1 : 1) * ASKEW[counted[0].body.hasPips ? 'pips' : 'numeral'];
  }
  const numbered = counted.filter(({ body }) => !body.hasPips);
  const costOf = (turn: number): number => {
    const slants = numbered.map((die) => (slantOf(die, rotate(clockwise(turn), away)) / 60) ** 2 / numbered.length);
    const distanceCost = 4 * Math.log(closestFrom(framing, dice, first + turn).focus);
    return slants.reduce((sum, cost) => sum + cost, distanceCost + (turn / 70) ** 2);
  };
  return first + leastBy(dice.length > CLOSE_UP ? HEADINGS.slice(0, 3) : HEADINGS, costOf);
}

/**
 * The camera that shows a result from above: turned to the numerals of the dice that count, and sharp only on those.
 * `away` is the first shot's heading. It rises until no result is hidden, or it looks straight down.
 */
export function resultCamera(
  base: Framing,
  dice: RestingDie[],
  counted: RestingDie[],
  away: Vec3,
  isHidden: (camera: Camera) => boolean,
): Camera {
  const usual = pitchFor(dice);
  const widest = dice.some(isTetrahedron) ? base.fov : 2 * (usual - SHALLOWEST_RAY);
  const framing = {
    ...base,
    pitch: usual,
    fov: Math.min(widest, base.fov * FOV_FACTOR[dice.length === 1 ? 'lone' : 'several']),
  };
  const heading = headingFor(framing, dice, counted, away);
  for (let pitch = framing.pitch; ; pitch += 4) {
    // Straight down, a camera would lose its heading.
    const camera = closestFrom({ ...framing, pitch: Math.min(pitch, 89) }, dice, heading);
    if (pitch >= 89 || !isHidden(camera)) return focused(framing, camera, counted, WIDEST_APERTURE_CM / camera.focus);
  }
}
