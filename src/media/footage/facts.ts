import { statSync } from 'node:fs';
import type { FrameSize } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { FfmpegRefusal, startFfmpeg } from '../ffmpeg.ts';
import { MAX_PICTURE_SIDE } from '../pictures/file.ts';
import { type MediaFacts, probe } from '../probe.ts';
import type { ColorSpace } from './color-table.ts';
import { type FootageInput, formatOptions, headOf, inputOf } from './input.ts';
import { type PictureFootage, pictureFootage } from './picture.ts';
import { type FootageTiming, timingOf } from './timing.ts';

/** A user's video or picture, as a player shows it: turned upright, with square pixels. */
export type FootageFacts = VideoFootage | PictureFootage;

/** Footage that ffmpeg decodes. */
export interface VideoFootage extends FrameSize, Pick<MediaFacts, 'tracks'> {
  input: FootageInput;
  /** Absent for a picture. */
  timing?: FootageTiming;
  isInterlaced: boolean;
  /** It has an alpha channel, which may still be fully opaque. */
  hasAlpha: boolean;
  /** For ffmpeg's `in_color_matrix`. */
  matrix: string;
  /** Absent where the colours need no converting. */
  colorSpace?: ColorSpace;
}

const WITH_ALPHA = /^(yuva|gbrap|ya\d|pal8|rgba|bgra|argb|abgr)/;
/** A HEIC photo names its colours in an ICC profile, which ffmpeg does not read. This is Display P3's red in one. */
const P3_PROFILE = /acsp[\s\S]{0,2000}XYZ \0{6}\x83[\xc0-\xff]/;

function colorSpaceOf(tags: string, isP3Photo: boolean): ColorSpace | undefined {
  const transfer = tags.includes('arib-std-b67') ? 'hlg' : tags.includes('smpte2084') ? 'pq' : 'sdr';
  // ffmpeg writes matrix/primaries/transfer.
  if (isP3Photo || /\/smpte43[12]\//.test(tags)) return { transfer, primaries: 'p3' };
  if (tags.includes('/bt2020/')) return { transfer, primaries: 'bt2020' };
  return transfer === 'sdr' ? undefined : { transfer, primaries: tags.includes('/bt709/') ? 'bt709' : 'bt2020' };
}

/** Only a decoded frame shows all that ffmpeg will do to turn it upright. */
async function firstFrame({ open, picture }: FootageInput): Promise<FrameSize & { isInterlaced: boolean }> {
  const graph = `[${picture}]scale=round(iw*sar):ih,showinfo`;
  const args = [...open, '-filter_complex', graph, '-an', '-frames:v', '1', '-f', 'null', '-'];
  const log = await startFfmpeg('Decoding', args, { logLevel: 'info' }).finished;
  const [, width, height, scan] = /^\[Parsed_showinfo.* s:(\d+)x(\d+) i:(\w)/m.exec(log) ?? [];
  if (!width) throw new FfmpegRefusal('It has no frame.');
  return { width: Number(width), height: Number(height), isInterlaced: scan !== 'P' };
}

const refusal = (path: string, fault: string): InputError => new InputError(`over.clip ${path} ${fault}`, 'over.clip');

/** Why ffmpeg could not read a file, as far as its start and its streams tell. */
function causeOf(head: string, media?: MediaFacts): string {
  if (head === '') return 'is empty. Copy it again.';
  if (/^.{4}ftyp(hei[cx]|mif1|avif)/s.test(head)) {
    return 'is a HEIC or AVIF photo that this ffmpeg cannot read whole. Save it as a JPEG, or try ffmpeg 9.';
  }
  if (media?.video?.codec === 'webp') return 'is an animated WebP, which this ffmpeg cannot play. Save it as a GIF.';
  if (media?.video) {
    const { codec } = media.video;
    return `is damaged, or this ffmpeg cannot decode its ${codec}. Save it as an H.264 video or a PNG picture.`;
  }
  if (media) return 'has no picture. For sound alone, use sound.music.';
  if (head.startsWith('ftyp', 4)) {
    return 'has no index that ffmpeg can read, as when a recording or a copy is cut short. Copy or export it again.';
  }
  return 'is not a video or a picture that ffmpeg can read.';
}

async function factsOf(path: string, head: string, input: FootageInput, media: MediaFacts): Promise<VideoFootage> {
  const { video, tracks, hasSideAlpha, isDolbyOnly } = media;
  if (!video) throw new FfmpegRefusal('It has no picture.');
  if (isDolbyOnly) {
    throw refusal(
      path,
      'is Dolby Vision with no HLG or PQ picture under it, whose colours cannot be read. Export it as SDR.',
    );
  }
  if (Math.max(video.width, video.height) > MAX_PICTURE_SIDE) {
    throw refusal(path, `is ${video.width}x${video.height}; the limit is ${MAX_PICTURE_SIDE} pixels a side.`);
  }
  const [first, timing] = await Promise.all([firstFrame(input), timingOf(input, media)]);
  if (media.tileGrid !== undefined && first.width * first.height !== video.width * video.height) {
    throw new FfmpegRefusal('It gave one tile.');
  }
  const colorSpace = colorSpaceOf(video.colorTags.join(), !timing && P3_PROFILE.test(head));
  const isTagged = video.colorTags.some((tag) => /^(bt|smpte|fcc|gbr)/.test(tag));
  // Players take untagged HD for BT.709, and ffmpeg does not.
  const untagged = colorSpace?.primaries === 'bt2020' ? 'bt2020' : 'bt709';
  const matrix = timing && !isTagged && Math.min(first.width, first.height) >= 720 ? untagged : 'auto';
  const hasAlpha = hasSideAlpha || WITH_ALPHA.test(video.pixelFormat);
  return { ...first, input, timing, tracks, hasAlpha, matrix, colorSpace };
}

async function examine(path: string): Promise<FootageFacts> {
  const head = await headOf(path).catch(({ code }) => {
    throw refusal(path, `cannot be read (${code}). Check that it is a file, and its permissions.`);
  });
  const picture = await pictureFootage(path, head);
  if (picture) return picture;
  const options = formatOptions(path, head);
  let media: MediaFacts | undefined;
  try {
    media = await probe(path, options);
    return await factsOf(path, head, inputOf(path, options, media), media);
  } catch (error) {
    throw error instanceof FfmpegRefusal ? refusal(path, causeOf(head, media)) : error;
  }
}

/** Holds no promises, or one caller's abort would fail another. */
const known = new Map<string, FootageFacts>();

export async function footageFacts(path: string): Promise<FootageFacts> {
  const { size, mtimeMs } = statSync(path);
  const key = `${size} ${mtimeMs} ${path}`;
  const facts = known.get(key) ?? (await examine(path));
  known.set(key, facts);
  return facts;
}
