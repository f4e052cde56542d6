import type { PictureSettings } from '../core/film.ts';

/** Seconds into the clip, or the dice at rest. */
export type StillTime = number | 'rest';

/** First and last, both included, counted from 0. */
export type DrawingRange = [number, number];

/** The picture settings that come from flags, not from the scene. */
export type PictureOptions = Partial<Omit<PictureSettings, 'quality' | 'samples'>>;

/** What it takes to read a scene into a job. */
export interface ReadOptions extends PictureOptions {
  /** The WHATWG label of the text files' encoding. By default UTF-8, or UTF-16 with its byte-order mark. */
  encoding?: string;
  /** A random seed, in place of the scene's. */
  newSeed?: boolean;
}

/** What a render should produce, and where. */
export interface OutputOptions {
  /** The output's path. Its extension picks the format; a path that ends in a slash takes a PNG sequence. */
  out?: string;
  /** Stills instead of a clip. */
  at?: StillTime[];
  /** Also a JPEG with the title, which does not give the result away. */
  cover?: boolean;
  /** Only these drawings, into the store. */
  drawings?: DrawingRange;
  /** A folder that keeps finished drawings. */
  store?: string;
  /** Draw again what the store has. */
  force?: boolean;
  /** The most megabytes that an .mp4, a .webm or a .gif may take. */
  maxMb?: number;
  /** False leaves the recipe out of the clip. */
  recipe?: boolean;
  /** False skips the frame check of the encoded clip. */
  check?: boolean;
}
