import type { FrameSize } from '../../core/camera.ts';
import { yieldAndCheckAbort } from '../../machine/pause.ts';
import { type FrameLevels, readLevels } from './frame-levels.ts';
import { type ClipFault, type Intent, type Spans, spansOf, within } from './intent.ts';

/** Of a clip without a recipe, only its rate and the hold that the user expects are known. */
type Expected = Pick<Intent, 'fps' | 'hold'> & Partial<Intent>;

// Thresholds on `FrameLevels`, from 0 to 255.
const BLACK = 6;
const FLAT = 4;
const WELL_LIT = 40;
/** Up to this much change is the encoder's noise, or the film's stop-motion flicker. */
const STILL = 6;
const MOVED = 20;
const ABRUPT = 30;
const FROZEN_DRAWINGS = 3;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

function fault(kind: ClipFault['kind'], what: string, spans: Spans, fps: number): ClipFault[] {
  const time = (frame: number): string => (frame / fps).toFixed(2);
  const places = spans.slice(0, 4).map(([first, last]) => `${time(first)} to ${time(last + 1)} s`);
  const more = spans.length > 4 ? `, and in ${spans.length - 4} more places` : '';
  return spans.length > 0 ? [{ kind, message: `${what} from ${places.join(', ')}${more}.` }] : [];
}

/** Finds black and flat frames. In a very dark or bright scene, they are faults only if most frames are well lit. */
function emptyFrames(frames: FrameLevels[], { fps, hold, showing, oddLight, mayBeEmpty }: Expected): ClipFault[] {
  if (mayBeEmpty) return [];
  const isChecked = (level: 'brightest' | 'spread'): boolean =>
    !oddLight || median(frames.map((frame) => frame[level])) > WELL_LIT;
  const checksBlack = isChecked('brightest');
  const checksFlat = isChecked('spread');
  const black = frames.map(({ brightest }) => checksBlack && brightest <= BLACK);
  const flat = frames.map(
    ({ spread }, at) =>
      checksFlat && !black[at] && spread <= FLAT && (!showing || within(showing, Math.floor(at / hold))),
  );
  return [
    ...fault('black', 'The picture is black', spansOf(black), fps),
    ...fault('flat', 'The picture is one flat colour', spansOf(flat), fps),
  ];
}

function frozenFrames(frames: FrameLevels[], { fps, hold, moving, oddLight }: Expected): ClipFault[] {
  const isStill = frames.map(({ change }) => change <= STILL);
  let spans: Spans;
  if (moving) {
    spans = spansOf(isStill.map((still, at) => still && !oddLight && within(moving, Math.floor(at / hold))));
  } else {
    // Dice that ease to rest and wait for their caption are not frozen: a freeze cuts in and out of full motion.
    const isAbrupt = (near: FrameLevels[]): boolean => near.some(({ change }) => change > ABRUPT);
    const cutsMotion = ([first, last]: Spans[number]): boolean =>
      isAbrupt(frames.slice(Math.max(0, first - 1), first)) && isAbrupt(frames.slice(last + 1, last + 2));
    spans = isStill.every(Boolean) ? spansOf(isStill) : spansOf(isStill).filter(cutsMotion);
  }
  const long = spans.filter(([first, last]) => last - first + 1 >= FROZEN_DRAWINGS * hold);
  return fault('frozen', 'The picture is frozen', long, fps);
}

/** The encoder sharpens a held frame a little, but never by half of a real step. */
function brokenHolds(frames: FrameLevels[], { fps, hold }: Expected): ClipFault[] {
  const broken = frames.map(
    ({ change }, at) => at % hold !== 0 && change > Math.max(MOVED, frames[at - (at % hold)].change / 2),
  );
  const count = broken.filter(Boolean).length;
  if (count === 0) return [];
  const first = (broken.indexOf(true) / fps).toFixed(2);
  const message = `Drawings are not held for ${hold} frames: ${count} change early, the first at ${first} s.`;
  return [{ kind: 'twos', message }];
}

/** Decodes a clip and checks its pictures and their number. If ffmpeg is killed or hangs, it tries once more. */
export async function checkFrames(
  path: string,
  size: FrameSize,
  expected: Expected,
): Promise<{ frames: number; faults: ClipFault[] }> {
  const { frames, complaints } = await readLevels(path, size).catch(async () => {
    await yieldAndCheckAbort();
    return readLevels(path, size);
  });
  const faults = [emptyFrames, frozenFrames, brokenHolds].flatMap((check) => check(frames, expected));
  if (expected.frames !== undefined && frames.length !== expected.frames) {
    faults.unshift({ kind: 'length', message: `It has ${frames.length} frames, and should have ${expected.frames}.` });
  }
  if (complaints) faults.unshift({ kind: 'damaged', message: `The decoder complains: ${complaints.split('\n')[0]}` });
  return { frames: frames.length, faults };
}
