import { invert, type Pose, rotate } from '../../core/pose.ts';
import { dot, mix, UP, type Vec3 } from '../../core/vector.ts';
import { lastSample, type Motion, maxDisplacement, restPose } from '../../physics/motion.ts';
import { inverseTimeWarp, progressIn, type TimeSpan, timeWarp } from './timing.ts';

/** A die that is tipped by less than this many radians has fallen, and only rocks. */
const ROCKING = 0.1;
/** Centimetres of sliding, or radians of spin, that are not missed when they are cut short. */
const CREEPING = 0.3;
/** Seconds before a beat at which the last fall is heard. Its rocking fills them, and is heard as chatter. */
const BEFORE_BEAT = 0.015;

/** Maps one throw's samples to seconds of the clip, and back. */
export interface Clock {
  sampleAt(time: number): number;
  /** Undefined if the film leaves the sample out. */
  timeAt(sample: number): number | undefined;
}

/** The first knock after which no die does more than rock; or the last knock, if one spins or slides on without any. */
function lastFallOf(motion: Motion): number {
  const upIn = ({ rotation }: Pose): Vec3 => rotate(invert(rotation), UP);
  const lastMoves = motion.flights.map((flight) => {
    const rest = restPose(flight);
    const isUnderWay = (pose: Pose): boolean =>
      dot(upIn(pose), upIn(rest)) < Math.cos(ROCKING) || maxDisplacement(pose, rest, 1) > CREEPING;
    return flight.start + flight.poses.findLastIndex(isUnderWay);
  });
  const [moving, last] = [Math.max(...lastMoves), lastSample(motion)];
  const knocks = motion.knocks.map(({ sample }) => sample).filter((sample) => sample <= last);
  return knocks.find((sample) => sample >= moving) ?? knocks.at(-1) ?? last;
}

/** Linear interpolation between points that rise along `xs`. */
function interpolate(xs: number[], ys: number[], x: number): number {
  const next = xs.findIndex((one) => one >= x);
  if (next <= 0) return ys.at(next) as number;
  return mix(ys[next - 1], ys[next], (x - xs[next - 1]) / (xs[next] - xs[next - 1]));
}

/**
 * In slow motion from `inPoint` to rest, through the motion's pins. With `beat`, the seconds of a drawing, the last
 * fall comes at the span's end.
 */
export function clockOf(motion: Motion, inPoint: number, { from, to }: TimeSpan, beat?: number): Clock {
  const last = lastSample(motion);
  const { pins = [] } = motion;
  const fall = beat ? Math.max(lastFallOf(motion), inPoint + 1, ...pins.map(({ sample }) => sample)) : last;
  const falling = { from, to: beat ? to - Math.min(BEFORE_BEAT, beat / 2) : to };
  // The drawing that is on screen at the beat shows the dice at rest.
  const still = beat ? Math.max(from + 1e-3, Math.floor(to / beat + 1e-4) * beat - 1e-6) : Infinity;
  const warpedAt = (time: number): number => timeWarp(progressIn(falling, time));
  const samples = [inPoint, ...pins.map(({ sample }) => sample), fall];
  const warps = [0, ...pins.map(({ time }) => warpedAt(time)), 1];
  return {
    sampleAt: (time) => (time >= still ? last : interpolate(warps, samples, warpedAt(time))),
    timeAt(sample) {
      if (sample < inPoint || sample > last) return undefined;
      if (sample > fall) return mix(falling.to, to, (sample - fall) / (last - fall));
      return from + (falling.to - from) * inverseTimeWarp(interpolate(samples, warps, sample));
    },
  };
}

/** A clock that first shows so many samples before 0, at an even pace, in the `seconds` before its throw's `release`. */
export function withLeadIn(clock: Clock, samples: number, release: number, seconds: number): Clock {
  return {
    sampleAt: (time) => (time < release ? samples * Math.max(-1, (time - release) / seconds) : clock.sampleAt(time)),
    timeAt(sample) {
      if (sample >= 0) return clock.timeAt(sample);
      return sample < -samples ? undefined : release + (seconds * sample) / samples;
    },
  };
}
