import { SHORT_SIDE } from '../../camera/text-space.ts';
import type { FrameSize, Rect } from '../../core/camera.ts';
import type { Overlay, Texture } from '../../core/film.ts';
import { remembered } from '../../core/memo.ts';
import type { Pause } from '../../core/pause.ts';
import { inset, roundedOut, scaled } from '../../core/rect.ts';
import type { OverlayReport } from '../../core/report.ts';
import { mix, radians, smoothstep } from '../../core/vector.ts';
import { toMicrosecond } from '../../throw/time/timing.ts';
import { isRightToLeft, withoutIsolates } from '../type/direction.ts';
import { rasterize, type Showing, type Sprite, tilted } from './sprite.ts';
import type { OverlayTimeline } from './timeline.ts';

/** All that is laid over a film. */
export interface Overlays {
  textures: Record<string, Texture>;
  /** For each drawing, from the lowest to the uppermost. */
  drawings: Overlay[][];
  report: OverlayReport[];
  /** For each entry of the report, the scene key that it comes from. */
  keys: string[];
}

/** Seconds that each way of entering takes; a fade out takes as long as a fade in. */
const ENTRANCES = { fade: 0.25, pop: 0.16, write: 0.33, term: 0.16 };
/** The fraction of its size from which a sprite pops in. */
const POP = 0.7;
/** A drawing's time is a rounded quotient, so it may fall this much short of the time that it stands for. */
const TOLERANCE = 1e-6;

/** How far an entrance of so many seconds has got in one drawing, from 0 to 1. */
type Progress = (seconds: number) => number;

/** A box in film pixels, moved to where a showing has it when this `fraction` of its time has passed. */
function moved(
  box: Rect,
  { offset = [0, 0], slidesTo = offset, tilt }: Showing,
  fraction: number,
  scale: number,
): Rect {
  const [x, y] = offset.map((from, axis) => scale * mix(from, slidesTo[axis], smoothstep(-0.3, 1, fraction)));
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part(radians(tilt?.degrees ?? 0)));
  // Whole pixels keep the type sharp.
  return { ...box, x: box.x + Math.round(x * cos - y * sin), y: box.y + Math.round(x * sin + y * cos) };
}

function entering({ enters, sprite }: Showing, overlay: Overlay, progress: Progress, scale: number): Overlay {
  if (enters === undefined) return overlay;
  const { box } = overlay;
  if (typeof enters !== 'string') {
    const stop =
      enters[Math.ceil(progress(ENTRANCES.term * (enters.length + 1)) * (enters.length + 1) - TOLERANCE) - 1];
    return stop === undefined ? overlay : { ...overlay, upTo: stop * scale };
  }
  const fraction = progress(ENTRANCES[enters]);
  if (fraction === 1) return overlay;
  if (enters === 'write' && !isRightToLeft(sprite.text ?? ''))
    return { ...overlay, upTo: box.x + box.width * fraction };
  if (enters !== 'pop') return { ...overlay, opacity: overlay.opacity * fraction };
  const shrunk = (1 - mix(POP, 1, fraction)) / 2;
  return { ...overlay, box: inset(box, box.width * shrunk, box.height * shrunk) };
}

/** Paints each sprite once, and works out what lies over each drawing. */
export async function compose(
  showings: Showing[],
  size: FrameSize,
  { action, end }: OverlayTimeline,
  pause: Pause,
): Promise<Overlays> {
  const scale = Math.min(size.width, size.height) / SHORT_SIDE;
  const times = action.drawings.map(({ time }) => time);
  const step = (times[1] ?? end) - times[0];
  const made: Overlays = { textures: {}, drawings: times.map(() => []), report: [], keys: [] };
  const placed = new Map<Sprite, Overlay>();
  const indexAt = (time: number): number => Math.min(times.length, Math.max(0, Math.ceil(time / step - TOLERANCE)));
  for (const showing of showings) {
    const { sprite, tilt, fadesOut, opacity = 1 } = showing;
    const [first, after] = [indexAt(showing.from), indexAt(showing.to)];
    if (after <= first) continue;
    for (let drawing = first; drawing < after; drawing++) {
      const frame = sprite.after?.(times[drawing] - times[first]) ?? sprite;
      if (!placed.has(frame)) await pause();
      const whole = remembered(placed, frame, () => {
        const { texture, box } = rasterize(frame, scale, tilt);
        made.textures[`overlay-${placed.size}`] = texture;
        return { texture: `overlay-${placed.size}`, box, opacity: 1 };
      });
      // However short the showing, its entrance is complete in its last drawing.
      const progress: Progress = (seconds) =>
        Math.min(1, (drawing - first + 1) / Math.min(after - first, Math.round(seconds / step) || 1));
      const remaining = fadesOut ? Math.min(1, (after - drawing) / (Math.round(ENTRANCES.fade / step) + 1)) : 1;
      const box = moved(whole.box, showing, (drawing - first + 1) / (after - first + 1), scale);
      made.drawings[drawing].push(entering(showing, { ...whole, box, opacity: opacity * remaining }, progress, scale));
    }
    const { text, image, key = '' } = sprite;
    if ((text === undefined && image === undefined) || showing.slidesTo) continue;
    const own = roundedOut(inset(scaled(tilted(sprite.box, tilt, 'inner'), scale), 0.99));
    const { x, y, width, height } = moved(own, showing, 0, scale);
    const box: OverlayReport['box'] = [x, y, width, height];
    const [from, to] = [times[first], times[after] ?? end].map(toMicrosecond);
    const what = text === undefined ? { image } : { text: withoutIsolates(text) };
    const same = made.report.find(
      (one) => one.to === from && one.text === what.text && String(one.box) === String(box),
    );
    if (same) same.to = to;
    else made.keys[made.report.push({ ...what, box, from, to }) - 1] = key;
  }
  return made;
}
