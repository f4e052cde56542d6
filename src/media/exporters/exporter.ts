import type { RawVideo } from '../raw-video.ts';

/** All that a file can be made from. An exporter takes what its format holds. */
export interface Clip extends RawVideo {
  /** Starts each file's name, in a format of many files. */
  name?: string;
  /** Interleaved stereo at 48 kHz. */
  sound?: Float32Array;
  /** Kept in the file's tags. */
  comment?: string;
  /** Given a finished video under a temporary name, checks it and moves it. By default it is just given its name. */
  deliver?(file: string): Promise<void>;
}

/** One output format. */
export interface Exporter {
  holds: Record<'pictures' | 'sound' | 'alpha' | 'oddSides', boolean>;
  /** True if `write` keeps the clip's `comment` and calls its `deliver`. */
  isChecked?: boolean;
  /** The encoder of its sound, with its options, if that is lossy. */
  lossySound?: string[];
  /** The ffmpeg encoders that the format needs. */
  encoders(withSound: boolean): string[];
  /** If this rejects, nothing under `path` has changed. */
  write(path: string, clip: Clip): Promise<void>;
}
