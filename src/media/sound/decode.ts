import { SAMPLE_RATE } from '../../core/audio.ts';
import { readFfmpeg, source } from '../ffmpeg.ts';
import { footageFacts } from '../footage/facts.ts';
import { secondsInHeader } from '../probe.ts';

export const PCM_FORMAT = ['-f', 'f32le', '-ar', String(SAMPLE_RATE), '-ac', '2'];

export const samplesIn = (bytes: Buffer): Float32Array =>
  new Float32Array(bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length));

interface DecodeOptions {
  /** Counted from 1. */
  track?: number;
  /** Seconds into the track. */
  from?: number;
  /** Arguments that the file's kind needs at the end of the command. */
  last?: string[];
}

interface Track {
  /** Interleaved stereo. */
  samples: Float32Array;
  hasErrors: boolean;
  /** The track's seconds, if the header is sure of them. */
  length?: number;
}

const DECODING_ERROR =
  /Error while decoding|Decoding error|Error submitting packet|partial file|ended prematurely|CRC mismatch/;
/** The header's length is then a guess, or that of the picture. */
const UNSURE_LENGTH = /Estimating duration from bitrate|Video: (?!.*attached pic)/;

/** Up to `seconds` of one of a file's sound tracks. */
export async function decodeTrack(path: string, seconds: number, options: DecodeOptions = {}): Promise<Track> {
  const { track = 1, from = 0, last = [] } = options;
  // Padded to the track's own start, as a player would.
  const padded = ['-af', 'aresample=async=1:min_hard_comp=0.01:first_pts=0'];
  // Decoded up to `from`, since seeking misses by seconds in some formats.
  const span = [...(from > 0 ? ['-ss', String(from)] : []), '-t', String(seconds)];
  const args = [...source(path), '-map', `0:a:${track - 1}`, ...padded, ...span, ...PCM_FORMAT, 'pipe:1', ...last];
  const { bytes, log } = await readFfmpeg(`Reading the sound of ${path}`, args, { logLevel: 'info' });
  const length = UNSURE_LENGTH.test(log) ? undefined : secondsInHeader(log);
  return { samples: samplesIn(bytes), hasErrors: DECODING_ERROR.test(log), length };
}

/** The sum of these sound tracks of the footage, each at its own level. */
export async function readFootageSound(path: string, seconds: number, chosen = [1]): Promise<Float32Array> {
  const { tracks, input } = await footageFacts(path);
  const sum = new Float32Array(Math.ceil(seconds * SAMPLE_RATE) * 2);
  for (const track of new Set(tracks.length > 0 ? chosen : [])) {
    (await decodeTrack(path, seconds, { track, last: input?.last })).samples.forEach((sample, at) => {
      sum[at] += sample;
    });
  }
  return sum;
}
