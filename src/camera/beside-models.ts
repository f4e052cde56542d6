// A model with no position is placed after the throw, behind the dice. The shot of the throw leaves room for it there.
import type { FrameSize, Rect } from '../core/camera.ts';
import type { Vec2 } from '../core/vector.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { isUnplaced, sidesOfModel } from '../scene/unplaced.ts';
import { sideOf } from '../scene/variant.ts';

/** The fractions of the frame's width and height that the models may take, if they stood where the dice do. */
const ACROSS = 0.5;
const DOWN = 0.3;
/** In centimetres. */
const USUAL_DIE = 2;
/** Pixels across a die, below which a large model is cropped instead. */
const SMALLEST_DIE = { tumble: 80, single: 200 };
/** The fraction of the height of the dice's box that is left to them, at its bottom. */
const LEFT_TO_DICE = 0.52;
/** How far the dice move across their box, away from the softbox. The model then has the light in its face. */
const ASIDE = 0.22;
/** The widest lens, in degrees. At the edge of a wider one's picture, a figure would lean. */
const WIDEST_FOV = 58;

/** The part of a framing that changes. */
interface DiceRoom {
  frame: FrameSize;
  box: Rect;
  widestDie: number;
  fov: number;
  restAt?: Vec2;
}

export const hasUnplacedModels = (scene: Scene): boolean => scene.stage.props.some(isUnplaced);

/** The most pixels across that a die can have in a frame that also holds the models. */
function widestDieBeside(scene: Scene, frame: FrameSize): number {
  const sides = scene.stage.props.filter(isUnplaced).map(({ shape }) => sidesOfModel(shape));
  // They stand in rows, one behind another.
  const width = sides.reduce((sum, [across]) => sum + across, 0) / Math.sqrt(sides.length);
  const height = Math.max(...sides.map(([, tall]) => tall));
  return USUAL_DIE * Math.min((ACROSS * frame.width) / width, (DOWN * frame.height) / height);
}

/** The framing with smaller dice, lower in the picture, unless the scene sizes or places them. */
export function withRoomForModels<Kind extends DiceRoom>(scene: Scene, framing: Kind, shot: 'tumble' | 'single'): Kind {
  if (!hasUnplacedModels(scene) || scene.dice.frame_share || framing.restAt) return framing;
  const { box, frame } = framing;
  const widestDie = Math.min(framing.widestDie, Math.max(SMALLEST_DIE[shot], widestDieBeside(scene, frame)));
  // The dice of a tumble rest low already.
  const height = shot === 'tumble' ? box.height : LEFT_TO_DICE * box.height;
  return {
    ...framing,
    widestDie,
    fov: scene.camera.fov === undefined ? Math.min(framing.fov, WIDEST_FOV) : framing.fov,
    box: { ...box, y: box.y + box.height - height, height },
    align: [0.5 + ASIDE * sideOf(scene), 1],
  };
}
