import { safeZone } from '../../camera/safe-zone.ts';
import { frameOf, type TextSpace } from '../../camera/text-space.ts';
import { languageOf } from '../../scene/language.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { LayoutInput, Outline, OverlayPart } from './part.ts';
import type { Showing } from './sprite.ts';
import type { OverlayTimeline } from './timeline.ts';
import { hasCaption, hasPanel } from './wanted.ts';

interface PartEntry {
  isUsed(input: LayoutInput): boolean;
  load(): Promise<{ layOutPart(input: LayoutInput): OverlayPart | Promise<OverlayPart> }>;
}

/** From the lowest to the uppermost. Each is loaded only if it is used, since the canvas is slow to load. */
const PARTS: PartEntry[] = [
  { isUsed: ({ scene }) => scene.overlay !== undefined, load: () => import('./own-overlays.ts') },
  { isUsed: hasCaption, load: () => import('./caption.ts') },
];

/** A film's text and pictures, laid out before the dice are thrown. */
export interface Layout {
  /** Undefined if nothing is reserved. */
  space?: TextSpace;
  show(timeline: OverlayTimeline): Promise<Showing[]>;
}

/** The parts reserve their places; the panel and the dice then share the rest. Refuses text that cannot fit. */
export async function layOut(scene: Scene, outline: Outline): Promise<Layout> {
  const frame = frameOf(scene.film.size);
  const scale = scene.film.size.width / frame.width;
  const input = { ...outline, scene, language: languageOf(scene), frame, safe: safeZone(scene, frame), scale };
  const parts: OverlayPart[] = [];
  for (const { isUsed, load } of PARTS) if (isUsed(input)) parts.push(await (await load()).layOutPart(input));
  const taken = parts.flatMap(({ reserved }) => reserved);
  const { space, panel } =
    hasPanel(input) || taken.length > 0 ? await (await import('./arrange.ts')).arrange(input, taken) : {};
  async function show(timeline: OverlayTimeline): Promise<Showing[]> {
    const showings: Showing[] = [];
    for (const part of panel ? [panel, ...parts] : parts) showings.push(...(await part.show(timeline, showings)));
    return showings;
  }
  return { space, show };
}
