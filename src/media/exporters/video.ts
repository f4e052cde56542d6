import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withTempFile, writeAtomic } from '../../machine/atomic-write.ts';
import { inScratchFolder, rethrowScratchError } from '../../machine/scratch.ts';
import { fileUrl } from '../ffmpeg.ts';
import { tagFile } from '../probe.ts';
import { frameRate, pipeToFfmpeg, SCALE_FLAGS } from '../raw-video.ts';
import { PCM_FORMAT } from '../sound/decode.ts';
import type { VideoCodec } from './codecs.ts';
import type { Clip, Exporter } from './exporter.ts';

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
  const { sound, comment } = clip;
  return inScratchFolder(async (scratch) => {
    const tagsFile = join(scratch, 'tags.txt');
    const soundFile = join(scratch, 'sound.pcm');
    await writeFile(tagsFile, tagFile(comment)).catch(rethrowScratchError);
    if (sound) await writeFile(soundFile, sound).catch(rethrowScratchError);
    await pipeToFfmpeg(clip, codec.input, [
      ...['-f', 'ffmetadata', '-i', fileUrl(tagsFile)],
      ...(sound ? [...PCM_FORMAT, '-i', fileUrl(soundFile), '-c:a', ...codec.audio] : []),
      ...['-map_metadata', '1', '-vf', filters(codec, clip).join(','), '-c:v', ...codec.video, ...BT709],
      ...rateLimit(codec, clip),
      ...['-f', ...codec.container, '-y', fileUrl(out)],
    ]);
    await codec.mend?.(out);
  });
}

export const videoExporter = (codec: VideoCodec): Exporter => ({
  // Chroma subsampling needs even sides.
  holds: { pictures: true, sound: true, alpha: codec.holdsAlpha, oddSides: codec.input === 'rgba' },
  isChecked: true,
  lossySound: codec.audio[0].startsWith('pcm') ? undefined : codec.audio,
  encoders: (withSound) => (withSound ? [codec.video[0], codec.audio[0]] : [codec.video[0]]),
  write: (path, clip) =>
    (clip.deliver ? withTempFile : writeAtomic)(path, async (part) => {
      await encodeVideo(part, codec, clip);
      await clip.deliver?.(part);
    }),
});
