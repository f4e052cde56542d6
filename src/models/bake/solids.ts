// Colliders for a model: its volume is split, again and again, where a box or an upright cylinder fits it worst.
import type { ModelSolid } from '../../core/baked-model.ts';
import type { Pause } from '../../core/pause.ts';
import { boxAround, normalized, toWorld, unturnedAt } from '../../core/pose.ts';
import { lerp, subtract, type Vec3 } from '../../core/vector.ts';
import { coarseDistance, type DistanceField } from './field.ts';
import { CELL, SAMPLES } from './grid.ts';

const MAX_SOLIDS = 40;
/** A solid is good enough if it stands off the model by no more than this fraction of the model's longest side. */
const TOLERANCE = 0.006;
/** Below this fraction, a split that makes the gap wider by this factor is not made. */
const DENT = 0.04;
const WORSE = 1.2;
const MAX_INNER_POINTS = 8000;
/** About this many of a part's points decide where it is split. */
const TRIAL_POINTS = 700;
const SPLITS = [0.15, 0.33, 0.5, 0.67, 0.85];
/** Turns about y over a quarter circle. They are made without sines, which differ between machines, and so would a throw. */
const TURNS = [0, 1, 2, 3, 4, 5, 6, 7].map((step) => normalized([0, step / 8, 0, 1]));
/** Where a solid's surface is probed, as fractions of its half sides. */
const PROBES = [-1, -0.5, 0, 0.5, 1].flatMap((x, _, all) =>
  all.flatMap((y) => all.map((z): Vec3 => [x, y, z])).filter((probe) => probe.some((along) => Math.abs(along) === 1)),
);

interface Fit {
  solid: ModelSolid;
  volume: number;
}

/** The least of the turned boxes and the cylinder that hold these points. */
function solidAround(points: Vec3[]): Fit {
  const { min, max } = boxAround(points);
  const centre = lerp(min, max, 0.5);
  const halfHeight = (max[1] - min[1]) / 2 + 1;
  const boxes = TURNS.map((rotation): Fit => {
    const [cos, sin] = [1 - 2 * rotation[1] * rotation[1], 2 * rotation[1] * rotation[3]];
    let [left, right, back, front] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const point of points) {
      const x = cos * point[0] - sin * point[2];
      const z = sin * point[0] + cos * point[2];
      left = Math.min(left, x);
      right = Math.max(right, x);
      back = Math.min(back, z);
      front = Math.max(front, z);
    }
    const half: Vec3 = [(right - left) / 2 + 1, halfHeight, (front - back) / 2 + 1];
    const position = toWorld({ position: [0, 0, 0], rotation }, [(left + right) / 2, centre[1], (back + front) / 2]);
    return {
      solid: { shape: { type: 'box', half }, pose: { position, rotation } },
      volume: 4 * half[0] * half[2] * halfHeight,
    };
  });
  const squares = points.map(([x, , z]) => (x - centre[0]) * (x - centre[0]) + (z - centre[2]) * (z - centre[2]));
  const radius = Math.sqrt(squares.reduce((most, square) => Math.max(most, square))) + 1;
  const cylinder: Fit = {
    solid: { shape: { type: 'cylinder', radius, halfHeight }, pose: unturnedAt(centre) },
    volume: Math.PI * radius * radius * halfHeight,
  };
  return boxes.reduce((best, box) => (box.volume < best.volume ? box : best), cylinder);
}

/** The two parts whose solids are least. */
function split(points: Vec3[]): Vec3[][] {
  const trial = points.filter((_, at) => at % Math.ceil(points.length / TRIAL_POINTS) === 0);
  const { min, max } = boxAround(trial);
  const halves = (all: Vec3[], axis: number, at: number): Vec3[][] =>
    [all.filter((point) => point[axis] < at), all.filter((point) => point[axis] >= at)].filter(
      ({ length }) => length > 0,
    );
  const cuts = [0, 1, 2].flatMap((axis) =>
    SPLITS.map((fraction) => {
      const at = lerp(min, max, fraction)[axis];
      return { axis, at, volume: halves(trial, axis, at).reduce((sum, half) => sum + solidAround(half).volume, 0) };
    }),
  );
  const { axis, at } = cuts.reduce((best, cut) => (cut.volume < best.volume ? cut : best));
  return halves(points, axis, at);
}

/** The farthest that a solid stands off the model, less what the nodes may overstate beside a thin part. */
function gapOf(field: DistanceField, { shape, pose }: ModelSolid): number {
  const onSurface = ([x, y, z]: Vec3): Vec3 => {
    if (shape.type === 'box') return [x * shape.half[0], y * shape.half[1], z * shape.half[2]];
    const radius = shape.radius / Math.max(1, Math.sqrt(x * x + z * z));
    return [x * radius, y * shape.halfHeight, z * radius];
  };
  return Math.max(...PROBES.map((probe) => coarseDistance(field, toWorld(pose, onSurface(probe))))) - CELL / 2;
}

/** A point of the surface in each brick, and some inside. */
function pointsOf({ grid, atNodes, atSamples }: DistanceField): Vec3[] {
  const surface = grid.cellOf.flatMap((_, brick) => {
    // Starting anywhere in the brick, so that the points lean to no side.
    const sampleAt = (nth: number): number => brick * SAMPLES + ((197 * (brick + nth)) % SAMPLES);
    for (let nth = 0; nth < SAMPLES; nth++)
      if (Math.abs(atSamples[sampleAt(nth)]) < 1) return [grid.positionOfSample(sampleAt(nth))];
    return [];
  });
  const inside = [...atNodes.keys()].filter((node) => atNodes[node] < 0);
  const stride = Math.ceil(inside.length / MAX_INNER_POINTS);
  return [...surface, ...inside.filter((_, at) => at % stride === 0).map((node) => grid.positionOf(node))];
}

/** In voxels. */
export async function solidsOfField(field: DistanceField, pause: Pause): Promise<ModelSolid[]> {
  const all = pointsOf(field);
  const { min, max } = boxAround(all);
  const partOf = (points: Vec3[]): Fit & { points: Vec3[]; gap: number } => {
    const fit = solidAround(points);
    // Dice mostly hit what is low.
    const weight = 1.5 - (boxAround(points).min[1] - min[1]) / (max[1] - min[1] + 1);
    return { ...fit, points, gap: (weight * gapOf(field, fit.solid)) / Math.max(...subtract(max, min)) };
  };
  const parts = [partOf(all)];
  for (let tries = 0; tries < 3 * MAX_SOLIDS && parts.length < MAX_SOLIDS && parts[0].gap > TOLERANCE; tries++) {
    await pause();
    const [worst] = parts;
    const halves = split(worst.points).map(partOf);
    // Cutting up a cylinder for the sake of a dent would leave it with corners.
    const isFutile = worst.gap < DENT && halves.some(({ gap }) => gap > WORSE * worst.gap);
    parts.splice(0, 1, ...(isFutile ? [{ ...worst, gap: 0 }] : halves));
    parts.sort((a, b) => b.gap - a.gap);
  }
  return parts.map(({ solid }) => solid);
}
