import { SAMPLE_RATE } from '../core/audio.ts';
import { inBlocks, type Pause } from '../core/pause.ts';

const STEP = SAMPLE_RATE / 10;
const STEPS_IN_BLOCK = 4;
/** A one-pole stand-in for K-weighting: 4 dB more of what lies above about 1.5 kHz. */
const FOLLOW = 0.2;
const SHELF = 0.66;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** The loudness of knocks in LUFS, to within about 1. It is a first guess, which saves the usual clip a run of ffmpeg. */
export async function estimateLoudness(stereo: Float32Array, pause: Pause): Promise<number> {
  const steps = new Float64Array(Math.max(STEPS_IN_BLOCK, Math.ceil(stereo.length / 2 / STEP)));
  const lows = new Float64Array(2);
  await inBlocks(stereo.length, pause, (from, to) => {
    for (let at = from; at < to; at++) {
      lows[at & 1] += FOLLOW * (stereo[at] - lows[at & 1]);
      steps[Math.floor(at / 2 / STEP)] += (stereo[at] + SHELF * (stereo[at] - lows[at & 1])) ** 2 / STEP;
    }
  });
  const blocks = [...steps.subarray(STEPS_IN_BLOCK - 1)].map((_, at) =>
    mean([...steps.subarray(at, at + STEPS_IN_BLOCK)]),
  );
  const gate = mean(blocks.filter((power) => power > 1e-7)) / 10;
  return 10 * Math.log10(mean(blocks.filter((power) => power > gate))) - 0.691;
}
