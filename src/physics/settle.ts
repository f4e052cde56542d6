import { blendRotations, compose, invert, NO_ROTATION, normalized, type Pose, type Quat } from '../core/pose.ts';
import { addScaled, smoothstep, subtract } from '../core/vector.ts';
import { type Body, bottomNormal, restHeight } from './body.ts';
import { type Flight, flightOf, maxDisplacement, POSE_RATE } from './motion.ts';

const COS_ONE_DEGREE = 0.99985;
/** Movement smaller than this, in centimetres, cannot be seen, and would waste the slowest part of the film. */
const JITTER = 0.025;
/** Samples over which a die is eased to lie exactly flat. */
const LEVELLING_SAMPLES = 0.15 * POSE_RATE;
/** Within this of the floor, in centimetres, a die is on it and not on a sheet of paper. */
export const ON_FLOOR = 0.008;

export const isLevel = (body: Body, pose: Pose): boolean => bottomNormal(body, pose)[1] < -COS_ONE_DEGREE;

function laidFlat(body: Body, pose: Pose): Pose {
  if (!isLevel(body, pose)) return pose;
  const [x, y, z] = bottomNormal(body, pose);
  const levelling: Quat = normalized([z, 0, -x, 1 - y]);
  const [across, height, along] = pose.position;
  const rest = height < restHeight(body) + ON_FLOOR ? restHeight(body) : height;
  return { position: [across, rest, along], rotation: compose(levelling, pose.rotation) };
}

/** Ends a recording where the die is last seen to move, and eases it over its last moments to lie exactly flat. */
export function toFlight(die: number, body: Body, recorded: Pose[], start = 0): Flight {
  const rest = laidFlat(body, recorded[recorded.length - 1]);
  const lastMoving = recorded.findLastIndex((pose) => maxDisplacement(pose, rest, body.radius) > JITTER);
  const end = Math.min(lastMoving + 1, recorded.length - 1);
  const shift = subtract(rest.position, recorded[end].position);
  const twist = compose(rest.rotation, invert(recorded[end].rotation));
  const poses = recorded.slice(0, end).map((pose, i): Pose => {
    const weight = smoothstep(end - LEVELLING_SAMPLES, end, i);
    if (weight === 0) return pose;
    const rotation = compose(blendRotations(NO_ROTATION, twist, weight), pose.rotation);
    return { position: addScaled(pose.position, shift, weight), rotation };
  });
  poses.push(rest);
  return flightOf(die, start, poses);
}
