import type { Vec2 } from '../core/vector.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { pickInTurn, sideOf } from '../scene/variant.ts';

/** A way of shooting a roll: the tumble, and the result that the film cuts to. Angles are degrees. */
export interface ShotStyle {
  /** The camera's angle below level, and a factor on the usual field of view. */
  tumble: { pitch: number; zoom: number };
  /** The vertical field of view for one die, in a 9:16 frame. */
  fov: number;
  /** How far the camera stands above the lowest angle from which the dice read. */
  rise: number;
  /** Where the dice lie in the room that they have, from 0 to 1 across and down. */
  align: Vec2;
  /** The width of a lone die, as a fraction of the frame's short side. */
  dieWidth: number;
  /** How far a lone numeral leans, since one that is dead straight looks set by hand. */
  lean: number;
}

const STYLES: ShotStyle[] = [
  // A probe lens, nearly touching the die.
  { tumble: { pitch: 26, zoom: 1.12 }, fov: 88, rise: 0, align: [0.5, 1], dieWidth: 0.62, lean: 5 },
  // Wide, with the die to one side and the set on the other.
  { tumble: { pitch: 30, zoom: 1 }, fov: 78, rise: 0, align: [0.3, 1], dieWidth: 0.57, lean: 9 },
  { tumble: { pitch: 24, zoom: 1.05 }, fov: 84, rise: 1, align: [0.72, 0.9], dieWidth: 0.54, lean: -8 },
  // A longer lens, for a larger die and a softer background.
  { tumble: { pitch: 28, zoom: 0.88 }, fov: 72, rise: 0, align: [0.6, 1], dieWidth: 0.66, lean: -5 },
  // From higher up, with more of the desk.
  { tumble: { pitch: 36, zoom: 1 }, fov: 80, rise: 4, align: [0.36, 0.85], dieWidth: 0.56, lean: 11 },
];

/** The variant's style, mirrored with its lights. */
export function shotStyleOf(scene: Scene): ShotStyle {
  const { align, lean, ...style } = pickInTurn(scene, 'shot', STYLES);
  const side = sideOf(scene);
  return { ...style, align: [0.5 + side * (align[0] - 0.5), align[1]], lean: side * lean };
}
