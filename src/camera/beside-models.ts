import type { FrameSize } from '../core/camera.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { isUnplaced, sidesOfModel } from '../scene/unplaced.ts';

export const BESIDE_MODEL = {
  /** The fractions of the frame's width and height that the models may take, if they stood where the dice do. */
  across: 0.56,
  down: 0.4,
  /** In centimetres. */
  usualDie: 2,
  /** Pixels across a die, below which a large model is cropped instead: in any shot, and in that of a result. */
  smallestDie: 100,
  smallestResult: 260,
};

/** The most pixels across that a die can have in a frame that also holds the scene's unplaced models. */
export function widestDieBesideModels(scene: Scene, frame: FrameSize): number {
  const sides = scene.stage.props.filter(isUnplaced).map(({ shape }) => sidesOfModel(shape));
  // They stand in rows, one behind another.
  const width = sides.reduce((sum, [across]) => sum + across, 0) / Math.sqrt(sides.length || 1);
  const height = Math.max(0, ...sides.map(([, tall]) => tall));
  const { across, down, usualDie } = BESIDE_MODEL;
  return usualDie * Math.min((across * frame.width) / width, (down * frame.height) / height);
}
