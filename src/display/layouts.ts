import { leastBy } from '../core/least.ts';
import { clamp, radians, type Vec2 } from '../core/vector.ts';
import type { Display } from '../scene/schema/display.ts';

/**
 * Layouts are drawn as the camera sees them: each die is a disc of its own radius, x runs to the right and y up the
 * picture. `aspect` is the width over the height of the room that they have.
 */
type Layout = (radii: number[], aspect: number) => Vec2[];

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** The height of the room that holds these discs. The less it is, the larger the dice are seen. */
function roomFor(places: Vec2[], radii: number[], aspect: number): number {
  const span = (axis: number): number =>
    Math.max(...places.map((at, i) => at[axis] + radii[i])) - Math.min(...places.map((at, i) => at[axis] - radii[i]));
  return Math.max(span(0) / aspect, span(1));
}

/** Where discs lie along a line on which they touch, from its middle. */
const sideBySide = (radii: number[]): number[] =>
  radii.map((radius, i) => 2 * sum(radii.slice(0, i)) + radius - sum(radii));

/** Parts a list into runs that are as even as can be, the longer ones last. */
function runsOf<T>(all: T[], count: number): T[][] {
  const endOf = (run: number): number =>
    run * Math.floor(all.length / count) + Math.max(0, run - count + (all.length % count));
  return Array.from({ length: count }, (_, run) => all.slice(endOf(run), endOf(run + 1)));
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i + 1);

/** The fraction of a radius by which the first die stands clear of the others. */
const LEAD = 0.1;
/** The radius of the curve on which a row of three lies, in the first die's radii. Longer rows are flatter. */
const CURVE = 2.3;

function heroInRows([first, ...others]: number[], count: number): Vec2[] {
  const laid = [{ x: 0, y: 0, radius: first * (1 + LEAD) }];
  for (const row of runsOf(others, count)) {
    const curve = CURVE * first * Math.max(1, row.length / 3) ** 1.5;
    const angles = sideBySide(row).map((along) => along / curve);
    const xs = angles.map((angle) => curve * Math.sin(angle));
    const drops = angles.map((angle) => curve * (1 - Math.cos(angle)));
    const clearing = row.flatMap((radius, i) =>
      laid.map((one) => {
        const rise = (radius + one.radius) ** 2 - (xs[i] - one.x) ** 2;
        return rise > 0 ? one.y + Math.sqrt(rise) + drops[i] : -Infinity;
      }),
    );
    laid.push(...row.map((radius, i) => ({ x: xs[i], y: Math.max(...clearing) - drops[i], radius })));
  }
  return laid.map(({ x, y }) => [x, y]);
}

/** The first die in front, and the others in curved rows behind it. */
const hero: Layout = (radii, aspect) => {
  if (radii.length <= 2) {
    const reach = (1 + LEAD / 2) * sum(radii);
    const angle = Math.atan(1 / aspect);
    return radii.map((_, i) => [i * reach * Math.cos(angle), i * reach * Math.sin(angle)]);
  }
  const counts = upTo(Math.floor((radii.length - 1) / 2));
  return leastBy(
    counts.map((count) => heroInRows(radii, count)),
    (places) => roomFor(places, radii, aspect),
  );
};

/** A longer line than this is broken into several. */
const LONGEST_ROW = 8;
/** A level row is kept unless a slanted one shows the dice this much larger. */
const SLANT_GAIN = 1.25;

/** A straight line, which runs from corner to corner of a frame too narrow for it. */
const row: Layout = (radii, aspect) => {
  if (radii.length > LONGEST_ROW) {
    const step = 2 * Math.max(...radii);
    const grids = upTo(radii.length >> 1).map((count) =>
      runsOf(radii, count).flatMap((run, line) => run.map((_, i): Vec2 => [(i - run.length / 2) * step, -line * step])),
    );
    return leastBy(grids, (places) => roomFor(places, radii, aspect));
  }
  const lineAt = (angle: number): Vec2[] =>
    sideBySide(radii).map((at) => [at * Math.cos(angle), -at * Math.sin(angle)]);
  const [level, slanted] = [lineAt(0), lineAt(Math.atan(1 / aspect))];
  const isKept = aspect > 1.3 || roomFor(level, radii, aspect) < SLANT_GAIN * roomFor(slanted, radii, aspect);
  return isKept ? level : slanted;
};

/** Spaces discs along the part of an ellipse within `sweep` radians of its top, from left to right. */
function alongEllipse(radii: number[], height: number, sweep: number): Vec2[] {
  const steps = 720;
  const points = Array.from({ length: steps + 1 }, (_, i): Vec2 => {
    const angle = sweep * ((2 * i) / steps - 1);
    return [Math.sin(angle), height * Math.cos(angle)];
  });
  const reached = [0];
  for (let i = 1; i <= steps; i++) {
    reached.push(reached[i - 1] + Math.hypot(points[i][0] - points[i - 1][0], points[i][1] - points[i - 1][1]));
  }
  const isClosed = sweep === Math.PI;
  const along = sideBySide(radii).map((at, _, [first]) => at - first);
  const length = isClosed ? 2 * sum(radii) : along[along.length - 1];
  const size = length / reached[steps];
  return along.map((at) => {
    const [x, y] = points[reached.findLastIndex((way) => way * size <= at + 1e-9)];
    return [x * size, y * size];
  });
}

/** A bow that opens toward the camera, and deepens into a horseshoe in a tall frame. */
const arc: Layout = (radii, aspect) => {
  if (radii.length <= 2) return row(radii, aspect);
  const isWide = aspect > 1.3 || radii.length <= (aspect < 0.9 ? 2 : 4);
  return alongEllipse(radii, isWide ? 1 : clamp(1.15 * aspect ** -1.1, 1, 2.3), radians(isWide ? 62 : 112));
};

/** A ring, clockwise from the front. It is drawn out along a frame that is far from square. */
const ring: Layout = (radii, aspect) =>
  radii.length <= 2
    ? row(radii, aspect)
    : alongEllipse(radii, clamp(1 / aspect, 0.6, radii.length > 5 ? 2 : 1.4), Math.PI);

export const LAYOUTS: Record<Display['layout'], Layout> = { hero, row, arc, ring };
