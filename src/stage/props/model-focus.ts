import { blurRadius, type Camera, project } from '../../core/camera.ts';
import { add, mix, type Vec3 } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { isUnplaced, sidesOfModel } from '../../scene/unplaced.ts';
import type { Action } from '../../throw/action.ts';

/** The fraction of a model's height at which a figure's face is. */
const FACE = 0.8;
/** The fraction of the way, in inverse depth, that the focus moves from the dice to the farthest model. */
const PULL = 0.4;
/** The most blur of a model's face, as a radius in pixels of a frame 1080 across. */
const MAX_BLUR = 2.5;

/** Stops the lens down until the models that were placed beside the dice are sharp too, unless the scene sets the lens. */
export function withModelsInFocus(written: Scene, placed: Scene, action: Action): Action {
  const faces = written.stage.props.flatMap((prop, index): Vec3[] =>
    isUnplaced(prop) ? [add(placed.stage.props[index].at as Vec3, [0, FACE * sidesOfModel(prop.shape)[1], 0])] : [],
  );
  const setsLens = [written.camera, ...written.camera.keys].some(
    ({ aperture, focus }) => (aperture ?? focus) !== undefined,
  );
  if (faces.length === 0 || setsLens) return action;
  const { frame } = action.shot;
  const refocused = (camera: Camera): Camera => {
    const depths = faces.map((face) => project(camera, frame, face)[2]).filter((depth) => depth > 1);
    if (depths.length === 0) return camera;
    const pulled = { ...camera, focus: 1 / mix(1 / camera.focus, 1 / Math.max(...depths), PULL) };
    const blur = Math.max(...depths.map((depth) => blurRadius(pulled, frame, depth)));
    return { ...pulled, aperture: camera.aperture * Math.min(1, MAX_BLUR / (blur || 1)) };
  };
  return { ...action, drawings: action.drawings.map((drawing) => ({ ...drawing, camera: refocused(drawing.camera) })) };
}
