import type { SKRSContext2D } from '@napi-rs/canvas';
import { between, type Random, stream } from '../../core/random.ts';
import { type Point, penStroke, roughened, trace, washOver } from './pen.ts';

/** Paths are written as x, y, x, y, on a page of 1440 by 1080. */
const pathOf = (...numbers: number[]): Point[] =>
  numbers.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, numbers[at + 1]]]));

// biome-ignore format: a line of points
const COAST = pathOf(
  300, 420, 390, 300, 520, 270, 600, 160, 790, 140, 880, 215, 1020, 160, 1200, 240, 1170, 380, 1290, 480, 1240, 640,
  1110, 700, 1080, 820, 900, 810, 800, 700, 740, 715, 700, 830, 500, 840, 420, 720, 270, 690, 350, 560, 300, 420,
);
const ISLETS = [
  pathOf(150, 760, 215, 740, 235, 820, 170, 835, 150, 760),
  pathOf(1240, 790, 1310, 760, 1290, 850, 1240, 790),
];
const RANGES = [pathOf(470, 410, 620, 330, 760, 270, 900, 340, 1080, 290), pathOf(900, 350, 960, 450)];
const RIVERS = [
  pathOf(720, 350, 690, 470, 790, 570, 772, 706),
  pathOf(1010, 420, 1100, 520, 1290, 560),
  pathOf(540, 440, 470, 540, 350, 560),
];
/** Each wood's middle, its radii, and how many trees it has. */
const WOODS = [
  [960, 650, 130, 95, 95],
  [540, 720, 105, 62, 50],
  [1130, 450, 55, 45, 16],
];
const TOWNS = pathOf(660, 565, 680, 572, 642, 576, 400, 480, 835, 465, 853, 470);
const MEADOWS = pathOf(400, 640, 560, 500, 640, 640, 800, 500, 1000, 510, 1190, 610);
const TRAIL = pathOf(110, 520, 260, 470, 400, 500, 520, 600, 660, 590, 760, 640, 850, 560);
const LAND = 'rgba(170, 135, 60, 0.2)';

/** An island in pen and wash. Every stroke is made afresh, so no two trees or hills are alike. */
export function island(context: SKRSContext2D): void {
  const random = stream('map', 'island');
  context.save();
  for (const shore of [COAST, ...ISLETS]) coast(context, random, roughened(random, shore, 5, 0.27));
  for (const course of RIVERS) {
    const path = roughened(random, course, 4, 0.22);
    for (let at = 0; at < path.length - 1; at += 4) penStroke(context, random, path.slice(at, at + 6), 1.2 + at / 20);
  }
  for (const [x, y] of roughened(random, MEADOWS, 3, 0.5)) {
    for (let blade = -2; blade <= 2; blade++) {
      const [foot, height] = [x + blade * between(random, 2, 3.5), between(random, 3, 9)];
      penStroke(context, random, pathOf(foot, y, foot + blade, y - height), 1.8);
    }
  }
  const peaks = RANGES.flatMap((range) => roughened(random, range, 2, 0.3)).flatMap(([x, y]) => [
    { draw: mountain, x, y, size: between(random, 34, 62) },
    { draw: mountain, x: x + between(random, -30, 30), y: y + between(random, 24, 56), size: between(random, 13, 28) },
  ]);
  const trees = WOODS.flatMap(([x, y, width, height, count]) =>
    Array.from({ length: count }, (_, at) => {
      // A sunflower's spiral spreads them, and the hand shifts them.
      const [radius, angle] = [Math.sqrt(at / count) * between(random, 0.85, 1.2), at * 2.4 + between(random, 0, 0.4)];
      const place = { x: x + width * radius * Math.cos(angle), y: y + height * radius * Math.sin(angle) };
      return { draw: random() < 0.3 ? fir : tree, ...place, size: between(random, 8, 14) };
    }),
  );
  for (const { draw, x, y, size } of [...peaks, ...trees].sort((a, b) => a.y - b.y))
    draw(context, random, [x, y], size);

  for (const [x, y] of TOWNS) {
    const wall = roughened(
      random,
      pathOf(x - 9, y, x - 9, y - 14, x, y - 25, x + 9, y - 14, x + 9, y, x - 9, y),
      1,
      0.08,
    );
    washOver(context, wall, 'rgba(170, 60, 35, 0.6)');
    penStroke(context, random, wall, 2.2);
  }
  context.fillStyle = '#8c2f1e';
  const trail = roughened(random, TRAIL, 4, 0.09);
  for (let at = 0; at < trail.length - 5; at += 4) penStroke(context, random, trail.slice(at, at + 3), 5);
  for (const line of [pathOf(838, 538, 872, 574), pathOf(874, 536, 836, 576)])
    penStroke(context, random, roughened(random, line, 2, 0.06), 6.5);
  context.restore();
}

/** A shore, with a wash of sea that fades away from it, and level strokes for its shallows. */
function coast(context: SKRSContext2D, random: Random, shore: Point[]): void {
  context.save();
  context.strokeStyle = 'rgba(60, 120, 135, 0.15)';
  for (const width of [16, 38, 66, 104]) {
    context.lineWidth = width;
    trace(
      context,
      roughened(
        random,
        shore.filter((_, at) => at % 8 === 0),
        2,
        0.25,
      ),
    );
    context.stroke();
  }
  context.restore();
  for (const [x, y] of shore.filter((_, at) => at % 2 === 0)) {
    const reach = between(random, 8, 30);
    penStroke(
      context,
      random,
      roughened(random, pathOf(x - reach, y, x + reach, y + between(random, -1, 2)), 2, 0.03),
      1.1,
    );
  }
  washOver(context, shore, LAND);
  for (let at = 0; at < shore.length - 1; at += 16) penStroke(context, random, shore.slice(at, at + 18), 3.2);
}

function mountain(context: SKRSContext2D, random: Random, [x, y]: Point, size: number): void {
  const top: Point = [x + size * between(random, -0.2, 0.2), y - size * between(random, 0.85, 1.3)];
  const [west, east] = [-1, 1].map((side) =>
    roughened(random, [top, [x + side * size * between(random, 0.8, 1.1), y]], 3, 0.14),
  );
  const ridge = roughened(random, [top, [x + size * between(random, -0.2, 0.3), y + 3]], 3, 0.24);
  washOver(context, [...west.toReversed(), ...east], LAND);
  washOver(context, [...ridge.toReversed(), ...east], 'rgba(110, 80, 50, 0.3)');
  for (const line of [west, east, ridge]) penStroke(context, random, line, line === ridge ? 1.5 : 2.5);
  for (const [at, [fromX, fromY]] of east.slice(1, -1).entries()) {
    const reach = Math.min((fromX - ridge[at + 1][0]) * between(random, 0.5, 0.9), y - fromY);
    penStroke(
      context,
      random,
      roughened(random, pathOf(fromX, fromY, fromX - reach * 0.8, fromY + reach), 1, 0.1),
      1.2,
    );
  }
}

const foliage = (random: Random): string =>
  `rgba(${Math.round(between(random, 70, 125))}, 120, 55, ${between(random, 0.45, 0.7)})`;

function tree(context: SKRSContext2D, random: Random, [x, y]: Point, size: number): void {
  const [lobes, phase, height] = [between(random, 2, 3.5), between(random, 0, 3), between(random, 0.8, 1.15)];
  const crown = Array.from({ length: 25 }, (_, at): Point => {
    const angle = 1.7 + at * 0.255;
    const radius = size * (0.72 + 0.3 * Math.abs(Math.sin(lobes * angle + phase)) + between(random, -0.05, 0.05));
    return [x + radius * Math.cos(angle), y - size * 1.3 + radius * height * Math.sin(angle)];
  });
  washOver(context, crown, foliage(random));
  penStroke(context, random, crown, 1.7);
  penStroke(context, random, pathOf(x + between(random, -1.5, 1.5), y + 2, x, y - size * 0.4, x + 1, y - size), 2.3);
  for (const [fromX, fromY] of crown.slice(18, 23))
    penStroke(
      context,
      random,
      pathOf(fromX, fromY, fromX - between(random, 2, 6), fromY - between(random, -1, 2)),
      1.2,
    );
}

function fir(context: SKRSContext2D, random: Random, [x, y]: Point, size: number): void {
  const [west, east] = [-1, 1].map((side) =>
    Array.from({ length: 8 }, (_, at): Point => {
      const reach = (at / 8) * size * (at % 2 ? between(random, 0.8, 1.15) : 0.4);
      return [x + side * reach, y - size * (2.7 - 0.6 * Math.ceil(at / 2) + between(random, -0.1, 0.1))];
    }),
  );
  washOver(context, [...west.toReversed(), ...east], foliage(random));
  for (const line of [west, east, pathOf(x, y + 2, x, y - size * 0.5)]) penStroke(context, random, line, 1.8);
}
