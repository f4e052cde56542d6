import { SAMPLE_RATE, secondsIn } from '../../core/audio.ts';
import { refusalOnly } from '../ffmpeg.ts';
import { decodeTrack } from '../sound/decode.ts';
import type { ClipFault, Intent } from './intent.ts';

const STEPS_PER_SECOND = 100;
const STEP = (2 * SAMPLE_RATE) / STEPS_PER_SECOND;
const ENVELOPE_STEPS = 200;
const MAX_LAG = 300;
/** One bounce sounds like the next, so a match must be this many times as good as a nearer one to replace it. */
const CLEARLY_BETTER = 1.05;
/** A track may end this much before or after the picture: AAC comes in blocks. */
const END_SLACK = 0.2;

function envelope(samples: Float32Array, from: number, steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => {
    const part = samples.subarray((from + step) * STEP, (from + step + 1) * STEP);
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / STEP);
  });
}

/** Two seconds of the RMS envelope from just before `time`, one byte per step. */
export function loudnessEnvelope(samples: Float32Array, time: number): Intent['loudness'] {
  const from = Math.max(0, Math.floor(time * STEPS_PER_SECOND) - 10);
  const levels = envelope(samples, from, ENVELOPE_STEPS);
  const loudest = Math.max(...levels);
  if (loudest === 0) return undefined;
  return { from, levels: Buffer.from(levels.map((level) => Math.round((255 * level) / loudest))).toString('base64') };
}

/** Onsets alone, so that steady music does not count as a match. */
const onsets = (levels: number[]): number[] => levels.map((level, at) => Math.max(0, level - (levels[at - 1] ?? 0)));

/** The seconds by which the sound is late: the peak of its cross-correlation with the intended envelope. */
function lagOf(samples: Float32Array, { from, levels }: NonNullable<Intent['loudness']>): number | undefined {
  const intended = onsets([...Buffer.from(levels, 'base64').subarray(0, ENVELOPE_STEPS)]);
  const actual = onsets(envelope(samples, 0, Math.ceil(samples.length / STEP)));
  let best = { lag: 0, match: 0 };
  const lags = Array.from({ length: 2 * MAX_LAG + 1 }, (_, i) => i - MAX_LAG);
  for (const lag of lags.sort((a, b) => Math.abs(a) - Math.abs(b))) {
    const beside = intended.map((_, at) => actual[from + lag + at] ?? 0);
    // Normalised by the passage's own strength, so that a merely louder passage is no better a match.
    const match = intended.reduce((sum, rise, at) => sum + rise * beside[at], 0) / (Math.hypot(...beside) + 1e-3);
    if (match > CLEARLY_BETTER * best.match) best = { lag, match };
  }
  return best.match > 0 ? best.lag / STEPS_PER_SECOND : undefined;
}

export async function checkSound(path: string, seconds: number, fps: number, intent?: Intent): Promise<ClipFault[]> {
  const { samples } = await decodeTrack(path, seconds + 1).catch(
    (error) => refusalOnly(error) && { samples: new Float32Array() },
  );
  const messages: string[] = [];
  const length = secondsIn(samples);
  if (samples.length > 0 && Math.abs(length - seconds) > END_SLACK) {
    messages.push(
      `The sound ends ${length > seconds ? 'after' : 'before'} the picture, which lasts ${seconds.toFixed(2)} s.`,
    );
  }
  const late = intent?.loudness ? lagOf(samples, intent.loudness) : 0;
  if (late === undefined) messages.push('The sound is missing.');
  else if (Math.abs(late) > Math.min(1 / fps, 1 / 24)) {
    messages.push(`The sound is out of step: ${Math.round(Math.abs(late) * 1000)} ms ${late > 0 ? 'late' : 'early'}.`);
  }
  return messages.map((message) => ({ kind: 'sound', message }));
}
