import type { PixelFormat } from '../../core/pixels.ts';
import { markVersionOne } from './prores.ts';

/** One quantiser for the whole clip keeps a held frame still, which a target bit rate would not. */
export interface Squeezing {
  /** The usual `-crf`, the highest, and the steps of it that halve a file. */
  crf: [usual: number, highest: number, halving: number];
  /** Options that follow the usual ones, and spend time to save bytes. */
  video: string[];
  /** Options for reading the codec's own file. */
  decoder: string[];
  /** Bytes a second that the sound takes, at most. */
  soundRate: number;
}

/** A kind of video file, and how ffmpeg makes it. */
export interface VideoCodec {
  holdsAlpha: boolean;
  /** What ffmpeg is given. yuv420p is three eighths of RGBA's size, and Chrome can send it so. */
  input: PixelFormat;
  /** ffmpeg's name for the pixel format in the file. */
  stored(alpha: boolean): string;
  /** The encoder's name comes first. */
  video: string[];
  /** Options that follow those for a draft, and spend picture to save time. */
  draft?: string[];
  /** The maximum in bits per second, for a frame of up to 1080x1920. */
  bitRateCap?: number;
  audio: string[];
  container: string[];
  /** If the file can be made smaller. */
  squeezing?: Squeezing;
  /** Corrects in place what some versions of ffmpeg write wrongly. */
  mend?(path: string): Promise<void>;
}

const X264_CRF = 17;
const X264_PARAMS = 'qcomp=1:aq-mode=0:bframes=0:weightp=0:scenecut=0';
const VP9_CRF = 18;

export const VIDEO_CODECS = {
  mp4: {
    holdsAlpha: false,
    input: 'yuv420p',
    stored: () => 'yuv420p',
    // With one quantiser and no B-frames, a held frame is only a copy. Searching harder gains little on grain.
    video: [
      ...[
        'libx264',
        '-profile:v',
        'high',
        '-preset',
        'superfast',
        '-crf',
        `${X264_CRF}`,
        '-chroma_sample_location',
        'center',
      ],
      // Without 8x8 transforms, which the quickest preset leaves out, the profile would not be High.
      ...['-x264-params', `${X264_PARAMS}:cabac=0:no-deblock=1:8x8dct=1`],
    ],
    draft: ['-preset', 'ultrafast', '-crf', '21'],
    // With what the buffer adds to a 3 s clip, this stays under the 25 Mbit/s that Reels and TikTok take.
    bitRateCap: 22e6,
    audio: ['aac', '-aac_coder', 'fast', '-b:a', '192k'],
    container: ['mp4', '-movflags', '+faststart'],
    squeezing: {
      crf: [X264_CRF, 51, 6],
      video: ['-preset', 'veryfast', '-x264-params', X264_PARAMS],
      decoder: [],
      soundRate: 26_000,
    },
  },
  mov: {
    holdsAlpha: true,
    input: 'rgba',
    stored: (alpha) => (alpha ? 'yuva444p10le' : 'yuv444p10le'),
    // A fixed quantiser avoids the search for one in every slice, which is most of this encoder's time.
    video: ['prores_ks', '-profile:v', '4444', '-vendor', 'apl0', '-alpha_bits', '8', '-q:v', '2'],
    audio: ['pcm_s16le'],
    container: ['mov'],
    mend: markVersionOne,
  },
  webm: {
    holdsAlpha: true,
    input: 'rgba',
    stored: (alpha) => (alpha ? 'yuva420p' : 'yuv420p'),
    // libvpx cannot keep alpha in step through alternate reference frames.
    video: ['libvpx-vp9', '-crf', `${VP9_CRF}`, '-b:v', '0', '-cpu-used', '5', '-row-mt', '1', '-auto-alt-ref', '0'],
    audio: ['libopus', '-b:a', '160k'],
    container: ['webm'],
    // ffmpeg's own decoder drops alpha.
    squeezing: { crf: [VP9_CRF, 63, 9], video: [], decoder: ['-c:v', 'libvpx-vp9'], soundRate: 30_000 },
  },
} satisfies Record<string, VideoCodec>;
