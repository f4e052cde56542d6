import type { SKRSContext2D } from '@napi-rs/canvas';
import { between, type Random } from '../../core/random.ts';

export type Point = [number, number];

/** A path with each leg halved `times` over, and each new point pushed aside by up to `roughness` of its leg. */
export function roughened(random: Random, path: Point[], times: number, roughness: number): Point[] {
  if (times === 0) return path;
  const finer = path.flatMap(([x, y], at): Point[] => {
    if (at === 0) return [[x, y]];
    const [fromX, fromY] = path[at - 1];
    const aside = between(random, -roughness, roughness);
    return [
      [(x + fromX) / 2 - (y - fromY) * aside, (y + fromY) / 2 + (x - fromX) * aside],
      [x, y],
    ];
  });
  return roughened(random, finer, times - 1, roughness);
}

export function trace(context: SKRSContext2D, path: Point[]): void {
  context.beginPath();
  for (const [x, y] of path) context.lineTo(x, y);
}

/** A stroke of a dip pen, which swells as it comes down and across, and thins to a hair at its ends. */
export function penStroke(context: SKRSContext2D, random: Random, path: Point[], weight: number): void {
  const pressure = between(random, 0.75, 1.25);
  const sides = path.map(([x, y], at) => {
    const [before, after] = [path[Math.max(at - 1, 0)], path[Math.min(at + 1, path.length - 1)]];
    const angle = Math.atan2(after[1] - before[1], after[0] - before[0]);
    const taper = at === 0 ? 0.7 : at === path.length - 1 ? 0.3 : between(random, 0.85, 1.15);
    const half = (weight / 2) * pressure * taper * (0.8 + 0.7 * Math.abs(Math.sin(angle + 0.7)));
    return [1, -1].map((side): Point => [x - side * half * Math.sin(angle), y + side * half * Math.cos(angle)]);
  });
  trace(context, [...sides.map(([left]) => left), ...sides.map(([, right]) => right).reverse()]);
  context.fill();
}

/** Fills a shape with a wash of colour, in place of whatever was drawn behind it. */
export function washOver(context: SKRSContext2D, outline: Point[], color: string): void {
  context.save();
  trace(context, outline);
  context.globalCompositeOperation = 'destination-out';
  context.fill();
  context.globalCompositeOperation = 'source-over';
  context.fillStyle = color;
  context.fill();
  context.restore();
}
