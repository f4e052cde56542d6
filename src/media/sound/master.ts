import { clamp } from '../../core/vector.ts';
import { limited, type Measured, measureEncoded } from './levels.ts';

/** What a finished sound must measure. */
export interface Goal {
  /** The least and the most LUFS. Without them, levels are left alone. */
  loudness?: [number, number];
  /** The highest true peak, which comes first. */
  truePeak: number;
  /** The lossy encoder that the sound goes through, with its options. */
  encoder?: string[];
  /** Samples that are already finished, and take the place of the first ones. */
  opening?: Float32Array;
}

/** The limiter's settings, in decibels. */
export interface Drive {
  gain: number;
  limit: number;
}

/** More than this many decibels into the limiter, a sound is crushed and hardly louder. */
const MOST_LIMITING = 15;
const MOST_GAINS = 5;
/** Meters differ by this many decibels, and ffmpeg's prints one decimal. */
const METER_ERROR = 0.2;
/** In decibels. No encoder errs by so much that a lower limit would be needed. */
const LOWEST_LIMIT = -10;

/** Finds the gain and the limit that meet a goal, starting from `drive`. `peak` is the mix's own, in decibels. */
export async function master(mix: Float32Array, peak: number, drive: Drive, goal: Goal): Promise<Measured & Drive> {
  const [least, most] = goal.loudness ?? [-Infinity, Infinity];
  const ceiling = goal.truePeak - METER_ERROR;
  let { gain, limit } = drive;
  let before: { gain: number; loudness: number } | undefined;
  for (let tries = 1; ; tries++) {
    const made = await limited(mix, gain, limit);
    if (goal.opening) made.samples.set(goal.opening);
    const { loudness, truePeak } = goal.encoder ? await measureEncoded(made.samples, goal.encoder) : made;
    const isOff = Number.isFinite(loudness) && (loudness < least || loudness > most) && tries <= MOST_GAINS;
    // A limiter gives less than a decibel for each that it is given.
    const slope = clamp((before && (loudness - before.loudness) / (gain - before.gain)) || 1, 0.4, 1);
    const aim = Math.min((least + most) / 2, least + 1);
    const next = isOff ? Math.min(gain + (aim - loudness) / slope, limit - peak + MOST_LIMITING) : gain;
    const isOver = truePeak > ceiling && limit > LOWEST_LIMIT;
    if (!isOver && Math.abs(next - gain) < 0.05) return { ...made, gain, limit };
    if (isOver) limit = Math.max(LOWEST_LIMIT, limit - (truePeak - ceiling) - METER_ERROR);
    before = { gain, loudness };
    gain = next;
  }
}
