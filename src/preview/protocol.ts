import type { Rect } from '../core/camera.ts';
import type { Film, PictureSettings } from '../core/film.ts';

/** What the page is sent for a scene that is valid. */
export interface PreviewScene {
  name: string;
  film: Film;
  settings: PictureSettings;
  library: Record<string, string>;
  safeZone: Rect;
  /** The opacity of the dice over footage, if there is any. */
  mix?: number;
  /** The seed that the scene has when the page chooses none. */
  ownSeed: string;
  /** The command line that renders this clip, with this seed. */
  command: string;
  warnings: string[];
}

export type SceneResponse = PreviewScene | { error: string };
