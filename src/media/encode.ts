import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Film } from '../core/film.ts';
import { scratchFolder } from '../machine/leftovers.ts';
import { fileUrl, startFfmpeg } from './ffmpeg.ts';
import { tagFile } from './probe.ts';
import { PCM_FORMAT } from './soundtrack.ts';

export type ClipFormat = Pick<Film, 'width' | 'height' | 'fps' | 'hold' | 'frames'>;

/** With the default flags, or with the tags but not the matrix, colours shift visibly. */
const SCALE_FLAGS = 'accurate_rnd+full_chroma_int';

/** 29.97 means 30000/1001, as it does in every editor. */
function frameRate(fps: number): [number, number] {
  const whole = Math.round(fps * 1.001);
  const isNtsc = whole % 6 === 0 && Math.abs(whole / 1.001 - fps) < 0.005;
  return isNtsc ? [whole * 1000, 1001] : [Math.round(fps * 1000), 1000];
}

interface SideFiles {
  soundFile?: string;
  tagsFile?: string;
}

function encodeArguments(format: ClipFormat, out: string, { soundFile, tagsFile }: SideFiles): string[] {
  const [ticks, perSeconds] = frameRate(format.fps);
  const filters = [
    `scale=out_color_matrix=bt709:out_range=tv:flags=${SCALE_FLAGS}`,
    'format=yuv420p',
    'setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv',
    'setsar=1',
    // Each drawing is sent once and repeated here; `-r` would drop the last frame.
    `fps=${ticks}/${perSeconds}`,
    // The last drawing may be held for fewer frames than the others.
    `trim=end_frame=${format.frames}`,
  ];
  return [
    ...['-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', `${format.width}x${format.height}`],
    ...['-framerate', `${ticks}/${perSeconds * format.hold}`, '-i', 'pipe:0'],
    ...(tagsFile ? ['-f', 'ffmetadata', '-i', fileUrl(tagsFile)] : []),
    ...(soundFile ? [...PCM_FORMAT, '-i', fileUrl(soundFile), '-c:a', 'aac', '-b:a', '192k'] : []),
    ...(tagsFile ? ['-map_metadata', '1'] : []),
    ...['-vf', filters.join(',')],
    // On grainy pictures `medium` takes over three times as long, for a file of the same size.
    ...['-c:v', 'libx264', '-profile:v', 'high', '-preset', 'veryfast', '-crf', '18'],
    ...['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-color_range', 'tv'],
    ...['-movflags', '+faststart', '-f', 'mp4', '-y', fileUrl(out)],
  ];
}

export interface ClipContent {
  format: ClipFormat;
  /** RGBA. The next is asked for only when ffmpeg has taken the last. */
  drawings: AsyncIterable<Uint8Array>;
  /** Interleaved stereo at 48 kHz. */
  sound?: Float32Array;
  comment?: string;
}

export async function encodeClip(out: string, { format, drawings, sound, comment }: ClipContent): Promise<void> {
  const scratch = scratchFolder();
  try {
    const soundFile = sound && join(scratch.path, 'sound.pcm');
    if (soundFile) await writeFile(soundFile, sound);
    const tagsFile = comment && join(scratch.path, 'tags.txt');
    if (tagsFile) await writeFile(tagsFile, tagFile(comment));
    await feed(encodeArguments(format, out, { soundFile, tagsFile }), drawings);
  } finally {
    scratch.remove();
  }
}

async function feed(args: string[], drawings: AsyncIterable<Uint8Array>): Promise<void> {
  const ffmpeg = startFfmpeg('Encoding the clip', args);
  try {
    for await (const pixels of drawings) {
      const broken = await new Promise((written) => ffmpeg.input.write(pixels, written));
      if (broken) break;
    }
    ffmpeg.input.end();
    await ffmpeg.finished;
  } finally {
    ffmpeg.kill();
    await ffmpeg.finished.catch(() => {});
  }
}
