import type { Collider } from '../../core/collider.ts';
import { ORIGIN } from '../../core/pose.ts';
import { scale, subtract } from '../../core/vector.ts';
import { readFace } from '../../dice/faces.ts';
import { blocks } from '../../physics/clearance.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { isUnplaced } from '../../scene/unplaced.ts';
import type { Action } from '../../throw/action.ts';
import type { ActionInputs } from '../../throw/action-kind.ts';
import { FAULTS } from '../../throw/choice/faults.ts';
import { boxCollider, transformColliders } from '../props/colliders.ts';
import type { OwnProp } from '../props/piece.ts';
import type { Actor } from './landings.ts';
import { poseOf, trackOf } from './prop-motion.ts';
import { solidsOf } from './solids.ts';

/** In centimetres. Wider bounds are taken for scenery, which the dice lie in and not behind. */
const WIDEST_PROP = 20;

/** What a prop hides, in its own frame: its solids, or else its bounds. */
function shapeOf(prop: OwnProp, style: Style): Collider[] {
  const solids = solidsOf(prop, style);
  if (solids.length > 0 || !prop.bounds) return solids;
  const [min, max] = prop.bounds;
  const [width, , depth] = scale(subtract(max, min), prop.scale);
  return Math.min(width, depth) > WIDEST_PROP ? [] : [boxCollider({ min, max }, ORIGIN, prop.scale)];
}

/** The scene's own props where their keys put them. A script comes after the throw, and may move them further. */
export const keyedOccluders =
  (scene: Scene, style: Style): ActionInputs['occludersAt'] =>
  (times, restTime) =>
    scene.stage.props.flatMap((prop, index) => {
      if (isUnplaced(prop)) return [];
      const [shape, solids] = [shapeOf(prop, style), solidsOf(prop, style)];
      const track = trackOf(prop, index, restTime);
      const moments = prop.keys.length > 0 ? times : [0];
      return moments.flatMap((time) => transformColliders(shape, poseOf(track.at(time), solids)));
    });

/** Warns if, in the finished film, one of the scene's props hides a result for most of the time that it is shown. */
export function hidingWarnings(scene: Scene, style: Style, action: Action, actors: Actor[]): string[] {
  const shapes = scene.stage.props.map((prop) => shapeOf(prop, style));
  const isHidden = (mover: number, drawing: number): boolean => {
    const { camera, poses } = action.drawings[drawing];
    const pose = poses[mover];
    if (!pose) return false;
    const [numeral] = readFace(action.dice[mover], pose, camera.position).marks;
    return actors
      .flatMap((actor, i) => transformColliders(shapes[i], actor.poses[drawing] ?? actor.poses[0]))
      .some((solid) => blocks(solid, camera.position, numeral));
  };
  const hides = ({ restTime, until, moverIndices }: Action['restingResults'][number]): boolean => {
    const held = action.drawings.flatMap(({ time }, i) => (time >= restTime && time <= until ? i : []));
    return moverIndices.some((mover) => held.filter((drawing) => isHidden(mover, drawing)).length > held.length / 2);
  };
  const { warning } = FAULTS.occluded;
  if (actors.length === 0 || scene.display || action.warnings.includes(warning)) return [];
  return action.restingResults.some(hides) ? [warning] : [];
}
