import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { clamp } from '../../core/vector.ts';
import { withTempFile, writeAtomic } from '../../machine/atomic-write.ts';
import { inScratchFolder, rethrowScratchError } from '../../machine/scratch.ts';
import { fileUrl, readFfmpeg } from '../ffmpeg.ts';
import { tagFile } from '../probe.ts';
import { frameRate, pipeToFfmpeg, SCALE_FLAGS } from '../raw-video.ts';
import { PCM_FORMAT } from '../sound/decode.ts';
import type { Squeezing, VideoCodec } from './codecs.ts';
import { type Clip, type ClipShape, type Exporter, pixelsDrawn, type Sizing } from './exporter.ts';
import { sizeOf, squeeze } from './squeeze.ts';

const BT709 = ['-colorspace', 'bt709', '-color_primaries', 'bt709', '-color_trc', 'bt709', '-color_range', 'tv'];

function filters(codec: VideoCodec, { fps, frames, alpha }: Clip): string[] {
  const conversion = [
    `scale=out_color_matrix=bt709:out_range=tv:flags=${SCALE_FLAGS}`,
    `format=${codec.stored(alpha)}`,
  ];
  return [
    ...(codec.input === 'rgba' ? conversion : []),
    'setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv',
    'setsar=1',
    // Each drawing is sent once and repeated here; `-r` would drop the last frame.
    `fps=${frameRate(fps)}`,
    // The last drawing may be held for fewer frames than the others.
    `trim=end_frame=${frames}`,
  ];
}

function rateLimit({ bitRateCap }: VideoCodec, { width, height }: Clip): string[] {
  if (!bitRateCap) return [];
  const cap = bitRateCap * Math.max(1, (width * height) / (1080 * 1920));
  return ['-maxrate', String(Math.round(cap)), '-bufsize', String(Math.round(cap / 3))];
}

function encodeVideo(out: string, codec: VideoCodec, clip: Clip): Promise<void> {
  const { sound, comment, maxBytes } = clip;
  return inScratchFolder(async (scratch) => {
    const tagsFile = join(scratch, 'tags.txt');
    const soundFile = join(scratch, 'sound.pcm');
    await writeFile(tagsFile, tagFile(comment)).catch(rethrowScratchError);
    if (sound) await writeFile(soundFile, sound).catch(rethrowScratchError);
    const tags = ['-f', 'ffmetadata', '-i', fileUrl(tagsFile)];
    const encoder = [...codec.video, ...((clip.isDraft && codec.draft) || [])];
    const video = ['-map_metadata', '1', '-c:v', ...encoder, ...BT709, ...rateLimit(codec, clip)];
    const into = (path: string): string[] => ['-f', ...codec.container, '-y', fileUrl(path)];
    const audio = sound ? [...PCM_FORMAT, '-i', fileUrl(soundFile), '-c:a', ...codec.audio] : [];
    const streams = [...tags, ...audio, '-map', '0:v', ...(sound ? ['-map', '2:a'] : []), ...video];
    await pipeToFfmpeg(clip, codec.input, [...streams, '-vf', filters(codec, clip).join(','), ...into(out)]);
    await codec.mend?.(out);
    if (!codec.squeezing || maxBytes === undefined || (await sizeOf(out)) <= maxBytes) return;

    // The drawings are gone, but the first file is far finer than any that is made from it.
    const {
      crf: [usual, highest, halving],
      decoder,
      video: slower,
    } = codec.squeezing;
    const first = join(scratch, 'first');
    await copyFile(out, first).catch(rethrowScratchError);
    await squeeze(out, maxBytes, (highest - usual) / halving, async (part, effort) => {
      const coarser = [...slower, '-crf', (usual + halving * effort).toFixed(1)];
      const args = [...decoder, '-i', fileUrl(first), ...streams, ...coarser, '-progress', 'pipe:1', ...into(part)];
      await readFfmpeg('Fitting the clip to --max-mb', args);
    });
  });
}

/** Bits for each pixel that is drawn: the least worth having, and those under which no grain and all of it fit. */
const LEAST_BITS = 0.02;
const NO_GRAIN_BITS = 0.3;
const ALL_GRAIN_BITS = 0.75;
/** Bytes for the file's header and recipe, and for each frame's. */
const HEADER_BYTES = 8000;
const FRAME_BYTES = 50;

function sizingOf({ soundRate }: Squeezing): Sizing {
  const overhead = ({ frames, fps, hasSound }: ClipShape): number =>
    HEADER_BYTES + frames * FRAME_BYTES + (hasSound ? (soundRate * frames) / fps : 0);
  return {
    leastBytes: (shape) => overhead(shape) + (LEAST_BITS * pixelsDrawn(shape)) / 8,
    grainWithin(bytes, shape) {
      const bits = (8 * (bytes - overhead(shape))) / pixelsDrawn(shape);
      return clamp((bits - NO_GRAIN_BITS) / (ALL_GRAIN_BITS - NO_GRAIN_BITS), 0, 1);
    },
  };
}

export const videoExporter = (codec: VideoCodec): Exporter => ({
  // Chroma subsampling needs even sides.
  holds: { pictures: true, sound: true, alpha: codec.holdsAlpha, oddSides: codec.input === 'rgba' },
  isChecked: true,
  pixelFormat: codec.input,
  sizing: codec.squeezing && sizingOf(codec.squeezing),
  lossySound: codec.audio[0].startsWith('pcm') ? undefined : codec.audio,
  encoders: (withSound) => (withSound ? [codec.video[0], codec.audio[0]] : [codec.video[0]]),
  write: (path, clip) =>
    (clip.deliver ? withTempFile : writeAtomic)(path, async (part) => {
      await encodeVideo(part, codec, clip);
      await clip.deliver?.(part);
    }),
});
