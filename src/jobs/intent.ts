import { blurRadius, focalLength, project } from '../core/camera.ts';
import type { Film, Setup } from '../core/film.ts';
import { toWorld } from '../core/pose.ts';
import { scale, type Vec3 } from '../core/vector.ts';
import { type Intent, spansOf } from '../media/check/intent.ts';
import { loudnessEnvelope } from '../media/check/sound.ts';
import type { Manifest } from './manifest.ts';

/** A die counts as clearly visible if its width is over this fraction of the frame's long side. */
const MIN_WIDTH_FRACTION = 0.035;
const MIN_WIDTH_PIXELS = 8;
/** A die has clearly moved when a point of it has moved by this fraction of its width. */
const MIN_MOVE_FRACTION = 0.06;
const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

interface VisibleDie {
  /** Where the ends of the die's three axes appear in the frame. */
  points: Vec3[];
  width: number;
}

function visibleDice(film: Film, { camera, poses }: Setup): (VisibleDie | undefined)[] {
  return poses.slice(0, film.dice.length).map((pose, mover) => {
    if (!pose) return undefined;
    const [x, y, depth] = project(camera, film, pose.position);
    const { min, max } = film.movers[mover].bounds;
    const size = Math.min(...max.map((side, axis) => side - min[axis]));
    const width = (size * focalLength(camera, film)) / depth;
    const isInFrame = x > 0 && x < film.width && y > 0 && y < film.height;
    const isLarge = width > Math.max(MIN_WIDTH_PIXELS, MIN_WIDTH_FRACTION * Math.max(film.width, film.height));
    const isVisible = isInFrame && isLarge && width < film.width && blurRadius(camera, film, depth) < width / 2;
    const points = AXES.map((axis) => project(camera, film, toWorld(pose, scale(axis, size / 2))));
    return isVisible ? { points, width } : undefined;
  });
}

function hasMoved(now?: VisibleDie, before?: VisibleDie): boolean {
  if (!now || !before) return false;
  return now.points.some(
    ([x, y], at) => Math.hypot(x - before.points[at][0], y - before.points[at][1]) > MIN_MOVE_FRACTION * now.width,
  );
}

/** Works out what a film's clip should show and sound like, for the checks in media/check/. */
export function intentOf({ film, oddLight, transparent, over }: Manifest, sound?: Float32Array): Intent {
  // Against an unknown background, nothing is sure to be seen.
  const mayBeEmpty = transparent || over !== undefined;
  const seen = film.drawings.map(({ setup }) => (mayBeEmpty ? [] : visibleDice(film, film.setups[setup])));
  const first = film.impacts[0] ?? film.landings?.[0] ?? film.cues?.[0];
  return {
    frames: film.frames,
    fps: film.fps,
    hold: over ? 1 : film.hold,
    showing: spansOf(seen.map((dice) => dice.some(Boolean))),
    moving: spansOf(seen.map((dice, at) => dice.some((die, which) => hasMoved(die, seen[at - 1]?.[which])))),
    oddLight,
    mayBeEmpty,
    loudness: sound && first ? loudnessEnvelope(sound, first.time) : undefined,
  };
}
