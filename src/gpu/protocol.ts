import type { FrameSize } from '../core/camera.ts';
import type { Film, PictureSettings } from '../core/film.ts';

/** From Node to the page, as JSON. The page works through them in order. */
export type Request =
  | { type: 'film'; library: Record<string, string>; film: Film; settings: PictureSettings }
  | { type: 'draw'; drawing: number; bandRows?: number; bandLimit?: number; live?: FrameSize & { base64: string } };

/** From the page to Node, as JSON. Each finished drawing follows its `times` as one binary message of RGBA. */
export type Reply =
  | { type: 'ready'; renderer: string }
  | { type: 'beat' }
  | { type: 'times'; passTimes: Record<string, number> }
  | { type: 'failed'; message: string; contextLost: boolean };
