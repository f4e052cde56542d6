import { scale, type Vec3 } from '../core/vector.ts';
import type { DieType } from './solid.ts';

/** The rounded die is its solid with the faces moved in by `edgeRadius`, then grown by a sphere of that radius. */
export interface Die {
  type: DieType;
  /** The nominal size, in centimetres. */
  size: number;
  /** In centimetres. */
  edgeRadius: number;
  /** Which d100 or d66 pair the die belongs to, from 0. */
  pair?: number;
  /** Which of the roll's groups of Hako dice the die belongs to, from 0. */
  group?: number;
  /** The colour of the seat that throws the die, in a scene with seats. */
  color?: string;
  /** The label of the die's term in the roll: `fire` in `2d6[fire]`. */
  label?: string;
  /** Pips and Hako triangles have no way up. */
  hasPips: boolean;
  /** For a die that is thrown again, the index of its earlier throw's entry. The viewer sees the two as one die. */
  replaces?: number;
}

/** The corners of the solid before rounding, in centimetres, in the die's own frame. */
export const cornersOf = ({ type, size }: Die): Vec3[] => type.solid.vertices.map((vertex) => scale(vertex, size));
