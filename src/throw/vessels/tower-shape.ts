import type { Collider } from '../../core/collider.ts';
import { NO_ROTATION, normalized, type Quat, rotate } from '../../core/pose.ts';
import { add, length, lerp, scale, subtract, type Vec2, type Vec3 } from '../../core/vector.ts';
import type { Body } from '../../physics/body.ts';
import type { HolderModel } from '../launchers/holder.ts';
import { scaleOf } from './site.ts';

/** A tower whose origin is the middle of its doorstep, with its tray toward +z. */
export interface Tower {
  /** 1 for dice of the usual size. */
  scale: number;
  /** Half of the tray's inner width and length, before scaling. */
  tray: Vec2;
}

/** In centimetres at scale 1. The baffles slope from each side wall to the middle, and the ramp from the back wall. */
export const TOWER = {
  HALF_WIDTH: 3.5,
  DEPTH: 4.4,
  HEIGHT: 16,
  BOARD: 0.45,
  UPPER_TIP: 11,
  LOWER_TIP: 6.5,
  BAFFLE_DROP: 2.5,
  RAMP: 3.3,
  DOOR: 3.8,
  RIM: 1.55,
};
const { HALF_WIDTH, DEPTH, HEIGHT, BOARD, UPPER_TIP, LOWER_TIP, BAFFLE_DROP, RAMP, DOOR, RIM } = TOWER;

/** The dice's bounding circles cover this fraction of the tray, which is this much longer than wide. */
const COVERAGE = 0.25;
const ELONGATION = 1.15;

export function towerFor(dice: Body[]): Tower {
  const size = scaleOf(dice);
  const area = dice.reduce((sum, { radius }) => sum + Math.PI * radius * radius, 0) / size / size / COVERAGE;
  const halfWidth = Math.max(HALF_WIDTH + BOARD + 0.3, Math.sqrt(area / ELONGATION) / 2);
  return { scale: size, tray: [halfWidth, Math.max(4.2, area / 4 / halfWidth)] };
}

export function towerModel({ scale, tray }: Tower): HolderModel {
  const reach = tray[0] + BOARD + 0.05;
  const min: Vec3 = [-reach, 0, -DEPTH - 2 * BOARD - 0.2];
  const max: Vec3 = [reach, HEIGHT + 0.02, 2 * tray[1] + BOARD + 0.05];
  return { type: 'tower', scale, bounds: { min, max }, sizes: [...tray], defines: TOWER };
}

/** Walls are thicker than they are drawn, so that no die is pressed through. */
const THICK = 1.2;

/** The walls and rails, on which dice slide, and the slopes, which turn them over. The windows are barred. */
export function towerColliders({ scale: size, tray }: Tower): { walls: Collider[]; slopes: Collider[] } {
  const box = (half: Vec3, position: Vec3, rotation: Quat = NO_ROTATION): Collider => ({
    shape: { type: 'box', half: scale(half, size) },
    pose: { position: scale(position, size), rotation },
    surface: 'tower',
  });
  const between = (min: Vec3, max: Vec3): Collider => box(scale(subtract(max, min), 0.5), lerp(min, max, 0.5));
  /** A board whose upper face runs from `root` down to `tip`, along x or z. */
  const slope = (root: Vec3, tip: Vec3, halfWidth: number, thickness: number): Collider => {
    const run = subtract(tip, root);
    const [x, y, z] = scale(run, 1 / length(run));
    const rotation = normalized([-y * Math.sign(z), 0, y * Math.sign(x), 1 + Math.abs(x + z)]);
    const half = (along: number): number => (along === 0 ? halfWidth : length(run) / 2);
    const centre = add(lerp(root, tip, 0.5), rotate(rotation, [0, -thickness / 2, 0]));
    return box([half(x), thickness / 2, half(z)], centre, rotation);
  };
  const [back, middle, end] = [-DEPTH - BOARD, -DEPTH / 2 - BOARD, 2 * tray[1]];
  const sides = [1, -1].flatMap((side) => {
    const beside = (from: number, to: number, top: number, near: number, far: number): Collider =>
      box([(to - from) / 2, top / 2, (far - near) / 2], [(side * (from + to)) / 2, top / 2, (near + far) / 2]);
    return [
      beside(HALF_WIDTH, HALF_WIDTH + THICK, HEIGHT, back - THICK, 0),
      beside(HALF_WIDTH, tray[0] + THICK, RIM, -THICK, 0),
      beside(tray[0], tray[0] + THICK, RIM, 0, end),
    ];
  });
  const walls = [
    ...sides,
    between([-HALF_WIDTH, 0, back - THICK], [HALF_WIDTH, HEIGHT, back]),
    between([-HALF_WIDTH, DOOR, -BOARD], [HALF_WIDTH, HEIGHT, 0.16]),
    between([-tray[0] - THICK, 0, end], [tray[0] + THICK, RIM, end + THICK]),
  ];
  const slopes = [
    slope([-HALF_WIDTH, UPPER_TIP + BAFFLE_DROP, middle], [0, UPPER_TIP, middle], DEPTH / 2, BOARD),
    slope([HALF_WIDTH, LOWER_TIP + BAFFLE_DROP, middle], [0, LOWER_TIP, middle], DEPTH / 2, BOARD),
    slope([0, RAMP, back], [0, 0, 0], HALF_WIDTH, THICK),
  ];
  return { walls, slopes };
}
