import type { FrameSize } from '../../core/camera.ts';
import type { PictureSettings, SilentFilm } from '../../core/film.ts';
import type { PixelFormat } from '../../core/pixels.ts';
import type { ProgramSpec } from '../gl/program-spec.ts';

/** From Node to the page, as JSON, each after its attachments as binary messages. The page serves them in order. */
export type Request =
  | { type: 'compile'; library: Record<string, string>; programs: ProgramSpec[] }
  | {
      type: 'film';
      library: Record<string, string>;
      film: Omit<SilentFilm, 'assets'>;
      /** Of the assets that are attached, in their order. */
      hashes: string[];
      settings: PictureSettings;
      timePasses?: boolean;
    }
  | {
      type: 'draw';
      drawing: number;
      format: PixelFormat;
      bandRows?: number;
      bandLimit?: number;
      /** The size of the live texture, whose RGBA is attached. */
      live?: FrameSize;
    };

/** From the page to Node, as JSON. Each finished drawing follows its `times` as one binary message. */
export type Reply =
  | { type: 'ready'; renderer: string }
  | { type: 'heartbeat' }
  | { type: 'started'; drawing: number }
  | { type: 'times'; passTimes: Record<string, number> }
  | { type: 'failed'; message: string; contextLost: boolean };

/** From the page to its relay worker: a finished drawing as RGBA, and the format in which Node wants it. */
export interface PixelMessage {
  pixels: Uint8Array<ArrayBuffer>;
  size: FrameSize;
  format: PixelFormat;
}
