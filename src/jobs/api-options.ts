import type { OutputOptions, PictureOptions } from './options.ts';

export interface SceneOptions {
  /** Scene keys that override the input's own: `{ seed: 'monday', 'dice.material': 'gem' }`. */
  set?: Record<string, unknown>;
  /** The WHATWG label of the text files' encoding. By default UTF-8, or UTF-16 with its byte-order mark. */
  encoding?: string;
  /** A random seed, in place of the scene's. The report gives it. */
  newSeed?: boolean;
  /** Rejects the call with the signal's reason, and leaves no process and no partial file. */
  signal?: AbortSignal;
  onWarning?(message: string): void;
}

export interface RollOptions extends SceneOptions {
  poses?: boolean;
}

export interface RenderOptions extends SceneOptions, OutputOptions, PictureOptions {
  /** Rows in a band. */
  band?: number;
  /** Called with the drawings done, first with 0. */
  onProgress?(done: number, total: number): void;
}
