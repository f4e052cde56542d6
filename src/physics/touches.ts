import type { Surface } from '../core/film.ts';
import { levelDistance } from '../core/places.ts';
import { invert, type Pose, rotate, toWorld } from '../core/pose.ts';
import { dot, UP } from '../core/vector.ts';
import type { Body } from './body.ts';
import { MERGE_SAMPLES } from './contacts.ts';
import { type Flight, type Knock, POSE_RATE, restPose } from './motion.ts';
import { ON_FLOOR } from './settle.ts';

/** A corner within this many centimetres of the floor touches it. */
const TOUCHING = 0.015;
/** In centimetres a second: a slower corner only pivots. */
const MIN_SLIP_SPEED = 4;

/** A corner that slips along the floor, from `sample` to `until`, at this mean speed. */
export interface Slip extends Knock {
  until: number;
}

interface Touches {
  /** What the die comes to rest on. */
  floor: Surface;
  ticks: Knock[];
  slips: Slip[];
}

/** The height of the underside of each rounded corner. */
function cornerHeights({ core, edgeRadius }: Body, { position, rotation }: Pose): number[] {
  const up = rotate(invert(rotation), UP);
  return core.map((corner) => position[1] + dot(corner, up) - edgeRadius);
}

/** The contacts that are too gentle for the engine to report beside a die's weight, found from its poses. */
export function touchesOf(body: Body, flight: Flight, knocks: Knock[], ground: Surface): Touches {
  const { die, start, poses } = flight;
  const level = Math.min(...cornerHeights(body, restPose(flight)));
  const lastStruck = knocks.map(({ against }) => against).findLast((against) => typeof against !== 'number');
  const floor = level < ON_FLOOR ? ground : (lastStruck ?? ground);
  const isDown = (height: number): boolean => Math.abs(height - level) < TOUCHING;
  const heights = poses.map((pose) => cornerHeights(body, pose));
  const ticks: Knock[] = [];
  const slips: Slip[] = [];
  for (let at = 1; at < poses.length; at++) {
    const [before, now, sample] = [heights[at - 1], heights[at], start + at];
    const fall = Math.max(...now.map((height, i) => (isDown(height) && !isDown(before[i]) ? before[i] - height : 0)));
    const isNear = (knock: Knock): boolean => Math.abs(knock.sample - sample) <= MERGE_SAMPLES;
    if (fall > 0 && !knocks.some(isNear) && !ticks.some(isNear))
      ticks.push({ sample, die, against: floor, speed: fall * POSE_RATE });

    const resting = body.core.filter((_, i) => isDown(now[i]) && isDown(before[i]));
    const moves = resting.map((corner) => levelDistance(toWorld(poses[at - 1], corner), toWorld(poses[at], corner)));
    const speed = Math.min(...moves) * POSE_RATE;
    if (resting.length === 0 || speed < MIN_SLIP_SPEED) continue;
    const last = slips.at(-1);
    if (last?.until === sample - 1) {
      last.until = sample;
      last.speed += (speed - last.speed) / (sample - last.sample);
    } else slips.push({ sample: sample - 1, until: sample, die, against: floor, speed });
  }
  return { floor, ticks, slips };
}
