import type { FrameSize, Rect } from '../../core/camera.ts';
import type { Language } from '../../scene/language.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Round } from '../../throw/rounds/rounds.ts';
import type { Showing } from './sprite.ts';
import type { OverlayTimeline } from './timeline.ts';

/** What is known of a film before its throw. It has no result, so that none can move the text or the camera. */
export interface Outline {
  /** Empty with seats, and with no dice. */
  rounds: Round[];
  /** How many dice end on the table. */
  count: number;
  /** Seconds. `restTime` is undefined with no dice. */
  end: number;
  restTime?: number;
}

/** Lengths are in layout pixels: those of a frame with 1080 on its short side. */
export interface LayoutInput extends Outline {
  scene: Scene;
  language: Language;
  frame: FrameSize;
  safe: Rect;
  /** The film's pixels per layout pixel. */
  scale: number;
}

/** One kind of text or picture over the film. */
export interface OverlayPart {
  /** What the dice and the panel must keep clear of. */
  reserved: Rect[];
  /** Called after the throw. `below` is what the panel and the earlier parts show. */
  show(timeline: OverlayTimeline, below: Showing[]): Showing[] | Promise<Showing[]>;
}
