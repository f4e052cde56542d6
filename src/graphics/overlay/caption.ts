import { showsResultAt } from '../../camera/shot.ts';
import { CAPTION } from '../../camera/text-space.ts';
import { overflow } from '../../camera/viewfinder.ts';
import type { Rect } from '../../core/camera.ts';
import { remembered } from '../../core/memo.ts';
import { freeRects, touches } from '../../core/rect.ts';
import type { Place } from '../../scene/schema/posts.ts';
import type { RestingResult } from '../../throw/action.ts';
import { shrinkToFit } from '../type/shrink.ts';
import { boxAt } from './anchor.ts';
import { captionLines } from './caption-lines.ts';
import type { CaptionBlock } from './caption-text.ts';
import type { LayoutInput, OverlayPart } from './part.ts';
import type { Showing, Sprite } from './sprite.ts';
import { movingDice, type OverlayTimeline, screenBoxes } from './timeline.ts';

const INKS = { light: '#f6ecd6', dark: '#26231f' };
const BODY_SIZE = 78;

interface PlacementRule {
  /** The smallest factor on the type's size. */
  minScale: number;
  /** Fractions of the safe zone's width. */
  widths: number[];
  places: Place[];
}

const CORNERS: Place[] = ['top-right', 'top-left', 'bottom-right', 'bottom-left'];
/** In order of preference. */
const PLACEMENT_RULES: PlacementRule[] = [
  { minScale: 0.52, widths: [0.94], places: ['top'] },
  { minScale: 0.7, widths: [0.94], places: ['bottom'] },
  { minScale: 0.6, widths: [0.3], places: CORNERS },
  { minScale: 0.2, widths: [0.94], places: ['top', 'bottom', ...CORNERS] },
];

/** How far a caption moves from its zone's edge toward the dice, so that it is read with them and not the props. */
function nudge(box: Rect, zone: Rect, dice: Rect[]): number {
  const inward = box.y === zone.y ? 1 : -1;
  const gaps = dice.map((die) => (inward > 0 ? die.y - box.y - box.height : box.y - die.y - die.height));
  return inward * Math.max(0, Math.min(0.45 * Math.min(...gaps), 0.3 * box.height, zone.height - box.height));
}

/** The largest caption that is clear of `objects` and other `texts`: `at` the scene's place if it can be. */
function place(
  format: (scale: number, width: number) => CaptionBlock,
  { safe, frame }: LayoutInput,
  at: Place | undefined,
  objects: Rect[],
  texts: Rect[],
): Sprite | undefined {
  const find = ({ minScale, widths, places }: PlacementRule, zones: Rect[], taken: Rect[]) =>
    shrinkToFit(1, minScale, (scale) => {
      const found = widths
        .map((width) => format(scale, width * safe.width))
        .flatMap((text) =>
          zones.flatMap((zone) => places.map((one) => ({ text, zone, box: boxAt(one, text, zone, frame) }))),
        )
        .find(
          ({ text, zone, box }) =>
            text.fits && overflow(box, zone) < 0.01 && !taken.some((other) => touches(box, other)),
        );
      return { found, fits: found !== undefined };
    }).found;
  const given = at && find({ minScale: 0.3, widths: [0.94, 0.45], places: [at] }, [safe], [...objects, ...texts]);
  if (given) return given.text.at(given.box.x, given.box.y);
  const zones = freeRects(safe, texts).sort((a, b) => b.width * b.height - a.width * a.height);
  for (const rule of PLACEMENT_RULES) {
    const found = find(rule, zones, objects);
    if (found) return found.text.at(found.box.x, found.box.y + nudge(found.box, found.zone, objects));
  }
  return undefined;
}

/** A caption for each result, shown while its dice lie at rest. It is placed after the throw, where they leave room. */
export function layOutPart(input: LayoutInput): OverlayPart {
  const { scene, safe, frame, count } = input;
  const { text, font, color, size = 1, at } = scene.caption || {};

  async function captionOf(result: RestingResult, timeline: OverlayTimeline, below: Showing[]): Promise<Showing[]> {
    const { action, obstacles, end } = timeline;
    const rest = action.drawings.findIndex(({ time }) => time >= result.restTime - 1e-9);
    const last = action.drawings.findLastIndex(({ time }) => time <= result.until && showsResultAt(action.shot, time));
    if (rest < 0 || rest > last || text?.trim() === '' || (count === 0 && text === undefined)) return [];
    // Imported only now, so that the canvas is not loaded before the throw.
    const { setCaption } = await import('./caption-text.ts');
    const lines = captionLines(text, result, timeline);
    const cache = new Map<string, CaptionBlock>();
    const format = (scale: number, width: number): CaptionBlock =>
      remembered(cache, `${scale} ${width}`, () =>
        setCaption(lines, font, color ?? INKS[timeline.ink], BODY_SIZE * size * scale, width, scene.language === 'ja'),
      );
    const dice = movingDice(action);
    const to = action.drawings[last + 1]?.time ?? end;
    for (const objects of [[...dice, ...obstacles], dice]) {
      // A moving camera may sweep the dice over every free place; the caption then comes later.
      for (const first of [rest, (rest + last + 1) >> 1, last]) {
        const from = action.drawings[first].time;
        const texts = below.filter((other) => !other.sprite.isScrim && other.from < to && from < other.to);
        const sprite = place(
          format,
          input,
          at,
          screenBoxes(objects, action, frame, first, last),
          texts.map((other) => other.sprite.box),
        );
        if (sprite) return [{ sprite, from, to, enters: scene.display ? undefined : 'fade' }];
      }
    }
    const remedy = 'Shorten caption.text, widen film.safe_zone or move the camera back.';
    timeline.warnings.add(`The caption is left out: the safe zone has no room for it beside the dice. ${remedy}`);
    return [];
  }

  return {
    reserved: at ? [boxAt(at, CAPTION, safe, frame)] : [],
    show: async (timeline, below) =>
      (await Promise.all(timeline.action.restingResults.map((result) => captionOf(result, timeline, below)))).flat(),
  };
}
