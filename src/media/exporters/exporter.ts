import type { PixelFormat } from '../../core/pixels.ts';
import type { RawVideo } from '../raw-video.ts';

/** All that a file can be made from. An exporter takes what its format holds. */
export interface Clip extends RawVideo {
  /** Starts each file's name, in a format of many files. */
  name?: string;
  /** Interleaved stereo at 48 kHz. */
  sound?: Float32Array;
  /** Kept in the file's tags. */
  comment?: string;
  /** Asks for the quickest encoding. */
  isDraft?: boolean;
  /** The file may be no larger, in a format that has `sizing`. */
  maxBytes?: number;
  warn?(message: string): void;
  /** Given a finished video under a temporary name, checks it and moves it. By default it is just given its name. */
  deliver?(file: string): Promise<void>;
}

/** What is known of a clip before it is drawn. */
export interface ClipShape extends Pick<RawVideo, 'width' | 'height' | 'fps' | 'hold' | 'frames'> {
  hasSound: boolean;
}

export const pixelsDrawn = ({ width, height, frames, hold }: ClipShape): number =>
  width * height * Math.ceil(frames / hold);

/** How a format's files are held to a number of bytes. */
export interface Sizing {
  /** The limit when none is asked for. */
  usualLimit?(shape: ClipShape): number | undefined;
  /** With fewer, the picture would not be worth having. */
  leastBytes(shape: ClipShape): number;
  /** The fraction of a film's grain that they leave room for. */
  grainWithin(bytes: number, shape: ClipShape): number;
}

/** One output format. */
export interface Exporter {
  holds: Record<'pictures' | 'sound' | 'alpha' | 'oddSides', boolean>;
  /** True if `write` keeps the clip's `comment` and calls its `deliver`. */
  isChecked?: boolean;
  /** The encoder of its sound, with its options, if that is lossy. */
  lossySound?: string[];
  /** If it holds pictures and sound: the format in which it will ask for the pictures. */
  pixelFormat?: PixelFormat;
  sizing?: Sizing;
  /** The ffmpeg encoders that the format needs. */
  encoders(withSound: boolean): string[];
  /** If this rejects, nothing under `path` has changed. */
  write(path: string, clip: Clip): Promise<void>;
}
