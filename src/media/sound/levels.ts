import { SAMPLE_RATE } from '../../core/audio.ts';
import { readFfmpeg, source, startFfmpeg } from '../ffmpeg.ts';
import { PCM_FORMAT, samplesIn } from './decode.ts';

/** As EBU R 128 measures them. Both are -Infinity for silence. */
export interface Levels {
  /** Integrated, in LUFS. */
  loudness: number;
  /** In dBTP. */
  truePeak: number;
}

export interface Measured extends Levels {
  samples: Float32Array;
}

/** The meter's gate: it gives this for anything quieter. */
const GATE = -70;
/** The meter needs one whole block of 400 ms. */
const METER = 'apad=whole_dur=0.5,ebur128=peak=true:framelog=verbose';
/** The limiter runs at this rate, so that it also sees most of the peaks between samples. */
const LIMITER_RATE = 2 * SAMPLE_RATE;
const LOOKAHEAD_MS = 2;
const RELEASE_MS = 15;
const PCM_INPUT = [...PCM_FORMAT, '-i', 'pipe:0'];
const METERED = ['-map', '0:a:0', '-af', METER, '-f', 'null', '-'];
const MEASURING = 'Measuring the sound';

function levelsIn(log: string): Levels {
  const summary = log.slice(log.lastIndexOf('Summary:'));
  const [loudness, truePeak] = [/I: +(-?[\d.]+) LUFS/, /Peak: +(-?[\d.]+) dBFS/].map((pattern) =>
    Number(pattern.exec(summary)?.[1] ?? -Infinity),
  );
  return { loudness: loudness > GATE ? loudness : -Infinity, truePeak };
}

async function filter(task: string, input: Float32Array | Buffer, args: string[]) {
  const ffmpeg = startFfmpeg(task, args, { logLevel: 'info' });
  ffmpeg.input.end(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  const [chunks, log] = await Promise.all([ffmpeg.output.toArray(), ffmpeg.finished]);
  return { bytes: Buffer.concat(chunks), log };
}

export async function measure(samples: Float32Array): Promise<Measured> {
  return { samples, ...levelsIn((await filter(MEASURING, samples, [...PCM_INPUT, ...METERED])).log) };
}

/** The levels of a file's first sound track. */
export async function measureFile(path: string, seconds: number): Promise<Levels> {
  const args = ['-t', String(seconds), ...source(path), ...METERED];
  return levelsIn((await readFfmpeg(MEASURING, args, { logLevel: 'info', silentSeconds: seconds })).log);
}

/** The levels that a sound has once it has been through this encoder, whose errors raise its peaks. */
export async function measureEncoded(samples: Float32Array, encoder: string[]): Promise<Levels> {
  const args = [...PCM_INPUT, '-c:a', ...encoder, '-f', 'matroska', 'pipe:1'];
  const { bytes } = await filter('Encoding the sound', samples, args);
  return levelsIn((await filter(MEASURING, bytes, ['-f', 'matroska', '-i', 'pipe:0', ...METERED])).log);
}

/** Amplifies a sound by `gain` and keeps its samples under `limit`, both in decibels, without moving or shortening it. */
export async function limited(samples: Float32Array, gain: number, limit: number): Promise<Measured> {
  // Before ffmpeg 5.1 the limiter cannot take out its own delay.
  const delay = (LOOKAHEAD_MS * LIMITER_RATE) / 1000 - 1;
  const filters = [
    `volume=${gain}dB,apad=pad_dur=0.1,aresample=${LIMITER_RATE}`,
    `alimiter=limit=${limit}dB:attack=${LOOKAHEAD_MS}:release=${RELEASE_MS}:level=0`,
    `atrim=start_sample=${delay},asetpts=PTS-STARTPTS,aresample=${SAMPLE_RATE}`,
    `atrim=end_sample=${samples.length / 2},${METER}`,
  ];
  const args = [...PCM_INPUT, '-af', filters.join(','), ...PCM_FORMAT, 'pipe:1'];
  const { bytes, log } = await filter('Limiting the sound', samples, args);
  return { samples: samplesIn(bytes).subarray(0, samples.length), ...levelsIn(log) };
}
