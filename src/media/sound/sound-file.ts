import { open } from 'node:fs/promises';
import { gainOf, peakOf, secondsIn } from '../../core/audio.ts';
import { InputError } from '../../core/errors.ts';
import { inBlocks } from '../../core/pause.ts';
import { createPause } from '../../machine/pause.ts';
import { FfmpegRefusal, refusalOnly } from '../ffmpeg.ts';
import { decodeTrack } from './decode.ts';

/** A file of the user's, and the key that names it. */
export interface SoundFile {
  path: string;
  key: string;
}

export interface Recording {
  samples: Float32Array;
  isSilent: boolean;
  /** Some of it could not be decoded, or it stops short of the length that its header gives. */
  isDamaged: boolean;
}

const SILENCE = gainOf(-60);
/** A sample larger than this, or one that is no number, is damage. */
const LARGEST_SAMPLE = 16;
/** A header's length may be this many seconds off, for the blocks and the padding of its codec. */
const LENGTH_SLACK = 0.25;
const PLAYLIST = /^\W*(#EXTM3U|ffconcat|<\?xml|<MPD)/;
const REMEDY = 'Try an MP3, an M4A or a WAV.';

/** A playlist may never end, and the files that it names would be neither hashed nor sent to a farm. */
async function isPlaylist(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  const head = await file?.read(Buffer.alloc(32), 0, 32, 0).finally(() => file.close());
  return PLAYLIST.test(head?.buffer.toString() ?? '');
}

/** Silences the samples that cannot be played, and says whether there were any. */
async function mend(samples: Float32Array): Promise<boolean> {
  let hasWild = false;
  await inBlocks(samples.length, createPause(), (from, to) => {
    for (let at = from; at < to; at++) {
      if (Math.abs(samples[at]) <= LARGEST_SAMPLE) continue;
      samples[at] = 0;
      hasWild = true;
    }
  });
  return hasWild;
}

/** Up to `seconds` of a file's sound, from the second `from`. It is empty if the file ends before that. */
export async function readSound({ path, key }: SoundFile, seconds: number, from = 0): Promise<Recording> {
  if (await isPlaylist(path)) throw new InputError(`${key} ${path} is a playlist, and not a sound. ${REMEDY}`, key);
  const read = await decodeTrack(path, seconds, { from }).catch(refusalOnly);
  if (read instanceof FfmpegRefusal || (read.samples.length === 0 && from === 0))
    throw new InputError(`${key} ${path} holds no sound that ffmpeg can read. ${REMEDY}`, key);
  const { samples, hasErrors, length = 0 } = read;
  const isCutShort = secondsIn(samples) < Math.min(seconds, length - from) - LENGTH_SLACK;
  const isDamaged = (await mend(samples)) || hasErrors || isCutShort;
  return { samples, isDamaged, isSilent: (await peakOf(samples, createPause())) < SILENCE };
}
