import { remembered } from '../core/memo.ts';
import type { Vec2 } from '../core/vector.ts';
import type { DieType } from './solid.ts';
import { makeDieType } from './types.ts';

/** The painted triangles of each face, numbered 0 to 3 clockwise from the top. A face is worth their number. */
export const HAKO_PATTERNS = {
  day: [],
  dusk: [0],
  split: [0, 1],
  cross: [0, 2],
  dawn: [0, 1, 2],
  night: [0, 1, 2, 3],
} satisfies Record<string, number[]>;

export type HakoFace = keyof typeof HAKO_PATTERNS;
export const HAKO_FACES = Object.keys(HAKO_PATTERNS) as [HakoFace, ...HakoFace[]];

/** The faces in the cube's order, where 0 and 5, 1 and 3, 2 and 4 are opposite. A cord runs through 0 and 5. */
const LAYOUTS: Record<'balanced' | 'corded', HakoFace[]> = {
  balanced: ['day', 'dawn', 'split', 'night', 'cross', 'dusk'],
  corded: ['day', 'dawn', 'split', 'dusk', 'cross', 'night'],
};

const made = new Map<HakoFace[], DieType>();

export function hakoDie(hasHole: boolean): DieType {
  const labels = LAYOUTS[hasHole ? 'corded' : 'balanced'];
  const values = labels.map((face) => HAKO_PATTERNS[face].length);
  return remembered(made, labels, () => makeDieType('dh', { shape: 'cube', sizeMm: 16, values, labels }));
}

/** A Hako die's dimensions in millimetres, shared by the film and the 3D print. */
export interface HakoDesign {
  size_mm: number;
  radius_mm: number;
  recessed: boolean;
  depth_mm: number;
  thickness_mm: number;
  margin_mm: number;
  gap_mm: number;
  hole: boolean;
  hole_mm: number;
}

interface HakoCuts {
  /** From the middle of a face to a triangle's point, and to its base. */
  apex: number;
  base: number;
  /** From a face down to the top of its markings, and to their underside. */
  top: number;
  bottom: number;
  /** 0 without a hole. */
  holeRadius: number;
}

export function cutsOf(design: HakoDesign): HakoCuts {
  const top = design.recessed ? design.depth_mm : 0;
  return {
    apex: design.gap_mm * Math.SQRT1_2,
    base: design.size_mm / 2 - design.radius_mm - design.margin_mm - design.gap_mm / 2,
    top,
    bottom: top + design.thickness_mm,
    holeRadius: design.hole ? design.hole_mm / 2 : 0,
  };
}

/** Why a design cannot be made, if it cannot. */
export function hakoFault(design: HakoDesign): string | undefined {
  const { apex, base, bottom, holeRadius } = cutsOf(design);
  if (base - apex < 1)
    return 'leaves no room for the triangles. Lower radius_mm, margin_mm or gap_mm, or raise size_mm.';
  if (base + bottom > design.size_mm / 2 - 0.2) {
    return 'has pockets so deep that those of two faces would meet. Lower depth_mm or thickness_mm, or raise margin_mm.';
  }
  return holeRadius > 0.7 * base ? 'has a hole that would swallow the triangles. Lower hole_mm.' : undefined;
}

/** A triangle's corners in its face's frame, anticlockwise. */
export function triangleOf({ apex, base }: HakoCuts, index: number): Vec2[] {
  const half = base - apex;
  let corners: Vec2[] = [
    [0, apex],
    [half, base],
    [-half, base],
  ];
  for (let turn = 0; turn < index; turn++) corners = corners.map(([x, y]) => [y, -x]);
  return corners;
}
