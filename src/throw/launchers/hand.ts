import type { Ball } from '../../camera/fit.ts';
import { InputError } from '../../core/errors.ts';
import { onDesk } from '../../core/places.ts';
import { carried, normalized, type Pose, rotate, toLocal, toWorld, unturnedAt } from '../../core/pose.ts';
import { add, clamp, lerp, normalize, smoothstep, subtract, type Vec3 } from '../../core/vector.ts';
import { onCircle } from '../../dice/circle.ts';
import { type Body, restHeight } from '../../physics/body.ts';
import { POSE_RATE } from '../../physics/motion.ts';
import { huddleRadius } from '../../physics/steering.ts';
import type { Vessel } from '../vessels/site.ts';
import { HandTakes, SWING } from './hand-takes.ts';
import { snapped } from './launch.ts';
import type { Launcher } from './launcher.ts';
import { leap } from './tower.ts';

/** A character that throws. Points are in its own frame, in which it faces +z. */
export interface Thrower {
  /** Its scene key. */
  key: string;
  pose: Pose;
  /** Its right shoulder, that arm's reach, and the hand's length. */
  shoulder: Vec3;
  arm: number;
  hand: number;
  /** How far its body reaches to that side, and ahead. */
  side: number;
  front: number;
  face: Ball;
  /** The other faces that the shot of the tumble must keep clear of text, in the world. */
  neighbours: Ball[];
}

/** Seconds of film: for showing off the dice in one round and in several, and for dice to leap back to the hand. */
const LEAD_IN = { one: 1.5, several: 0.75 };
const LEAP_TIME = 0.6;
/** Seconds before the release at which the arm draws back. */
const WIND_UP = 0.55;
/** The palm at rest, drawn back, and letting go: in arm's lengths out from the shoulder, up and ahead. */
const PALM = { rest: [0.72, 0, 0.3], back: [0.74, -0.3, -0.22], release: [0.62, 0.34, 0.56] } as const;
/** Centimetres: of clear desk between the character and the dice, and the highest stack, which can still be let fall. */
const RUN = 4.5;
const HIGHEST_STACK = 10;
/** The highest stack that a hand balances, in its own lengths. Any hand takes one die. */
const STACK_PER_HAND = 8.2;

function requireCapacity({ hand, key }: Thrower, dice: Body[]): void {
  const height = 2 * Math.max(...dice.map(restHeight));
  const most = Math.max(1, Math.floor(Math.min(HIGHEST_STACK, STACK_PER_HAND * hand) / height));
  if (dice.length <= most) return;
  const remedy = STACK_PER_HAND * hand < HIGHEST_STACK ? 'raise its scale' : 'use throw.by = "cup"';
  throw new InputError(
    `This character can hold ${most} of these dice, and the throw has ${dice.length}. Roll fewer, ${remedy}, or leave throws out.`,
    key,
  );
}

/** A character's hand. It balances the dice in a stack beside its face, draws back, and tosses them. */
export function hand(
  thrower: Thrower,
  handfuls: Body[][],
  onTable: Body[],
  isBrisk: boolean,
): Omit<Vessel, 'room'> & { site: Pose } {
  for (const dice of handfuls) requireCapacity(thrower, dice);
  const { shoulder, arm, face } = thrower;
  const seconds = LEAD_IN[isBrisk ? 'several' : 'one'];
  const radius = Math.max(...handfuls.flat().map((die) => die.radius));
  // Where the dice should rest.
  const aim = snapped([0.5 * shoulder[0], 0, thrower.front + RUN + huddleRadius(onTable)]);
  const [x, , z] = normalize(snapped(rotate(thrower.pose.rotation, [0, 0, 1])));
  /** In the site's frame, at so many seconds from the release. */
  const palmAt = (time: number): Vec3 => {
    const drawn = lerp(PALM.rest, PALM.back, smoothstep(-WIND_UP, -SWING, time));
    const swung = lerp(drawn, PALM.release, clamp(1 + time / SWING, 0, 1) ** 2);
    const bob = 0.09 * onCircle(2 * time)[1] * smoothstep(0, 0.2, -WIND_UP - time);
    const out = Math.min(shoulder[0] - swung[0] * arm - 0.3 * thrower.hand, -thrower.side - 0.95 * radius);
    return subtract(
      [
        out,
        thrower.pose.position[1] + Math.max(shoulder[1], 0.45 * arm) + (swung[1] + bob) * arm,
        shoulder[2] + swung[2] * arm,
      ],
      aim,
    );
  };
  const site = { position: snapped(onDesk(toWorld(thrower.pose, aim))), rotation: normalized([0, x, 0, 1 + 1e-9 + z]) };
  const seen = { centre: add(subtract(face.centre, aim), [0, thrower.pose.position[1], 0]), radius: face.radius };
  return {
    site,
    landmarks: [
      seen,
      ...thrower.neighbours.map((one) => ({ ...one, centre: toLocal(site, one.centre) })),
      { centre: add(palmAt(0), [0, radius, 0]), radius: 1.2 * radius },
    ],
    launcherAt(): Launcher {
      const poseAt = (sample: number): Pose => carried(site, unturnedAt(palmAt(Math.min(sample, 0) / POSE_RATE)));
      const leadIn = Math.round(seconds * POSE_RATE);
      const subject = [{ ...seen, centre: toWorld(site, seen.centre) }];
      return {
        budget: 60,
        start: (constraints, request) => new HandTakes(constraints, request, { site, leadIn, poseAt }),
        holder: {
          leadIn: leadIn / POSE_RATE,
          fetch: LEAP_TIME,
          shot: { subject, pitch: 12, fov: 40, focus: subject[0].centre },
          holds: (point) => toLocal(site, point)[2] < palmAt(0)[2] + radius,
          handle: () => ({
            poseAt: (_, sample) => poseAt(sample),
            fetch: (_, trips) => leap(poseAt(-leadIn), trips, 7),
          }),
        },
      };
    },
  };
}
