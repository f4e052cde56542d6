import { overflow } from '../../camera/viewfinder.ts';
import type { FrameSize, Rect } from '../../core/camera.ts';
import { InputError } from '../../core/errors.ts';
import { inset, touches } from '../../core/rect.ts';
import type { OverlayKeys } from '../../scene/schema/posts.ts';
import { revealsResult } from '../../throw/rounds/words.ts';
import { secondsOf, type TimeSpan } from '../../throw/time/timing.ts';
import { anchorOf, boxAt, OVERLAY_GAP } from './anchor.ts';
import { plate } from './backings.ts';
import { likelyTexts, showTemplate } from './block.ts';
import type { LayoutInput, OverlayPart } from './part.ts';
import { loadOverlayPicture } from './picture.ts';
import type { Showing } from './sprite.ts';
import { boundsFor, isPale, LAST_RESORT_SIZE, setText, shadowFor, type TextAlign, type TextStyle } from './text.ts';
import { themeOf } from './theme-variants.ts';
import type { Theme } from './themes.ts';
import type { OverlayTimeline } from './timeline.ts';

interface Content extends FrameSize {
  show(box: Rect, timeline: OverlayTimeline): Showing[];
}

/** The longer side of a picture of size 1. */
const PICTURE_SIDE = 240;
const PLATE_MARGIN = 20;
const MOST_LINES = 6;

/** The colours of an overlay's ink and of its plate. */
function colorsOf({ color, plate }: OverlayKeys, theme: Theme, hasPlate: boolean): { ink: string; under: string } {
  const opposite = (other: string): string => (isPale(other) ? '#111214' : '#ffffff');
  const isUsual = !color || isPale(color) === isPale(theme.plate.ink);
  const under = typeof plate === 'string' ? plate : isUsual ? theme.plate.color : opposite(color);
  const onPlate = isPale(under) === isPale(theme.plate.color) ? theme.plate.ink : opposite(under);
  return { ink: color ?? (hasPlate ? onPlate : isPale(theme.plate.ink) ? theme.plate.ink : theme.plate.color), under };
}

const hasPlateIn = ({ plate }: OverlayKeys, theme: Theme, { needsPlate }: OverlayTimeline): boolean =>
  plate === undefined ? theme.plate.isAlways || needsPlate : plate !== false;

function textContent(keys: OverlayKeys, key: string, theme: Theme, input: LayoutInput): Content {
  const { text: template = '', font, size, at } = keys;
  const usual = theme.type.overlay;
  const styleOf = (hasPlate: boolean): TextStyle => {
    const { ink, under } = colorsOf(keys, theme, hasPlate);
    const style = { ...usual, font: font ?? usual.font, size: usual.size * size, color: ink, shadow: shadowFor(ink) };
    return { ...style, plate: hasPlate ? under : undefined };
  };
  const contentOf = (text: string) => ({ text, key: `${key}.text`, fontKey: `${key}.font` });
  const across = anchorOf(at)?.[0] ?? 0.5;
  const align: TextAlign = across === 0.5 ? 'center' : across === 0 ? 'left' : 'right';
  const blocks = likelyTexts(template, input).map((text) =>
    setText(contentOf(text), styleOf(keys.plate !== false), { ...input.safe, lines: MOST_LINES }),
  );
  if (blocks.some(({ fits }) => !fits))
    throw new InputError(`${key}.text does not fit in the safe zone. Shorten it, or lower its size.`, `${key}.text`);
  const bounds = boundsFor(blocks);
  return {
    ...bounds,
    show(box, timeline) {
      const style = {
        ...styleOf(hasPlateIn(keys, theme, timeline)),
        size: Math.min(...blocks.map((block) => block.size)),
      };
      return showTemplate(template, timeline, (text) => {
        const block = setText(contentOf(text), style, { ...bounds, lines: MOST_LINES, minSize: LAST_RESORT_SIZE });
        return block.at(box.x + (box.width - block.width) * across, box.y + (box.height - block.height) / 2, align);
      });
    },
  };
}

/** A picture with no colour of its own, an SVG in `currentColor`, is inked and plated as text is. */
async function pictureContent(keys: OverlayKeys, key: string, theme: Theme, { scale }: LayoutInput): Promise<Content> {
  const side = PICTURE_SIDE * keys.size;
  const { ink, under } = colorsOf(keys, theme, keys.plate !== false);
  const bounds = { width: side, height: side };
  const picture = await loadOverlayPicture(keys.image ?? '', `${key}.image`, { bounds, scale, ink });
  const unused = keys.font !== undefined ? 'font' : keys.color !== undefined && !picture.isInked && 'color';
  if (unused) {
    const unusedKey = `${key}.${unused}`;
    throw new InputError(`${unusedKey} is for text, and this overlay is a picture. Leave it out.`, unusedKey);
  }
  const margin = (keys.plate ?? picture.isInked) ? PLATE_MARGIN : 0;
  return {
    width: picture.width + 2 * margin,
    height: picture.height + 2 * margin,
    show(box, timeline) {
      const plates = margin > 0 && hasPlateIn(keys, theme, timeline) ? [plate(box, under, PLATE_MARGIN)] : [];
      return [...plates, picture.spriteIn(inset(box, margin))].map((sprite) => ({ sprite, from: 0, to: timeline.end }));
    },
  };
}

function spanOf({ from, to, text = '' }: OverlayKeys, key: string, { restTime, end, rounds }: LayoutInput): TimeSpan {
  const start = secondsOf(
    from ?? (revealsResult(text, rounds) && to === undefined ? 'rest' : 0),
    restTime,
    `${key}.from`,
  );
  const stop = to === undefined ? end : secondsOf(to, restTime, `${key}.to`);
  if (start >= end)
    throw new InputError(
      `${key} starts at ${start} s, and the clip ends at ${Number(end.toFixed(2))} s. Start it sooner, or raise film.duration.`,
      `${key}.from`,
    );
  if (stop <= start)
    throw new InputError(`${key} goes at ${stop} s, and only comes at ${start} s. Make \`to\` later.`, `${key}.to`);
  return { from: start, to: Math.min(stop, end) };
}

/** Places the scene's overlays in order. One whose anchor is taken at its time is moved below that one, or above. */
export async function layOutPart(input: LayoutInput): Promise<OverlayPart> {
  const { scene, safe, frame } = input;
  const theme = themeOf(scene);
  const placed: (TimeSpan & { box: Rect; show(timeline: OverlayTimeline): Showing[] })[] = [];
  for (const [at, keys] of (scene.overlay ?? []).entries()) {
    const key = `overlay.${at}`;
    const { from, to } = spanOf(keys, key, input);
    const content = await (keys.image ? pictureContent : textContent)(keys, key, theme, input);
    const box = boxAt(keys.at, content, safe, frame);
    const isUpward = box.y + box.height / 2 > safe.y + safe.height / 2 + 1;
    const inTheWay = () =>
      placed.find((other) => other.from < to && from < other.to && touches(inset(other.box, 1 - OVERLAY_GAP), box));
    for (let other = inTheWay(); other; other = inTheWay()) {
      box.y = isUpward ? other.box.y - OVERLAY_GAP - box.height : other.box.y + other.box.height + OVERLAY_GAP;
    }
    if (overflow(box, safe) > 1.01) {
      const beside = placed.length > 0 ? ' beside the overlays before it' : '';
      const remedy = 'Lower its size, or give it another place or time.';
      throw new InputError(`${key} does not fit in the safe zone${beside}. ${remedy}`, key);
    }
    const show = (timeline: OverlayTimeline): Showing[] =>
      content.show(box, timeline).map((showing) => ({
        ...showing,
        from: Math.max(from, showing.from),
        to: Math.min(to, showing.to),
        enters: from > 0 && showing.from <= from ? 'fade' : undefined,
        fadesOut: to < timeline.end && showing.to >= to,
      }));
    placed.push({ box, from, to, show });
  }
  return { reserved: placed.map(({ box }) => box), show: (timeline) => placed.flatMap(({ show }) => show(timeline)) };
}
