import type { RenderReport } from '../core/report.ts';
import type { SceneInput } from '../scene/schema/scene.ts';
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

/** Keeps Chrome, its shaders, the fonts and the physics ready between calls. It never keeps a program from ending. */
export interface WarmRenderer {
  /** As the `render` function. Calls may overlap, and take turns if every Chrome is busy. */
  render(input: string | SceneInput, options?: RenderOptions): Promise<RenderReport>;
  /** Waits for the calls that were made, and then ends Chrome. Later calls are refused. */
  close(): Promise<void>;
}
