import type { Vec2, Vec3 } from '../core/vector.ts';

/**
 * A face's own frame has its origin at `normal * inradius`, y along `up` and x along `up` x `normal`, so that x runs to
 * the right for someone outside the die.
 */
export interface Face {
  normal: Vec3;
  /** The direction of the numeral's top. */
  up: Vec3;
}

/** A fair solid of nominal size 1, centred on its centre of mass, before its edges are rounded. */
export interface Solid {
  name: string;
  vertices: Vec3[];
  faces: Face[];
  /** The planes on which the die cannot rest: a long d4's tips, and the rim of a coin, which is really round. */
  blanks: { normal: Vec3; distance: number }[];
  /** Every face's corners in its own frame, anticlockwise. The outline is symmetric about its y axis. */
  outline: Vec2[];
  inradius: number;
  circumradius: number;
}

/** One piece of lettering on a face, in the face's frame at nominal size 1. */
export interface Mark {
  label: string;
  /** The index of the side that it stands for. */
  side: number;
  center: Vec2;
  /** Anticlockwise from the face's `up`, in radians. */
  turn: number;
  /** The radius of the circle that the lettering may fill. */
  room: number;
  /** True for a 6 or a 9 on a die that has both. */
  ambiguous: boolean;
}

/** One way for a die to land. */
export interface Side {
  value: number;
  label: string;
  /** What points straight up when this side is read: its face's normal, or on a d4 its corner. */
  direction: Vec3;
  /** The name under which the report counts this side, if it is not a number. */
  symbol?: string;
  /** What is cut in place of the label: a picture's path, or a few characters. */
  art?: string;
  /** What it counts as in place of `symbol`: an entry for each sign on it, so two for a double success. */
  signs?: Sign[];
}

/** One symbol on a face. */
export interface Sign {
  symbol: string;
  art?: string;
}

export interface DieType {
  id: string;
  solid: Solid;
  /** The nominal size of a shop-bought die. */
  sizeMm: number;
  /** `marks[face]`: one on most dice, three on a d4. */
  marks: Mark[][];
  /** `sides[i]` is face `i` on top; where a corner is read, it is face `i` underneath. */
  sides: Side[];
  read: 'face' | 'corner';
  /** True for a die of [dice.custom]. */
  isCustom?: boolean;
  /** True if the die is read by its symbols alone, so that its sum means nothing. */
  isUnscored?: boolean;
  /** Its sides' symbols, each once, as their author listed them. */
  symbols?: string[];
}
