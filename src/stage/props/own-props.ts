import type { Collider } from '../../core/collider.ts';
import type { Pose } from '../../core/pose.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { poseAtRelease } from '../animation/prop-motion.ts';
import { customColliders } from '../animation/solids.ts';
import { authoredPiece } from './authored.ts';
import { buildProp, nthSeed } from './build-prop.ts';
import { modelPiece } from './model.ts';
import { checkProp } from './own-fields.ts';
import { collidersOf, type Piece } from './piece.ts';

/** One of the scene's own props; by default, where it stands when the dice are released. */
export function ownPieces(scene: Scene, style: Style, index: number, at?: Pose): Piece[] {
  const prop = scene.stage.props[index];
  const key = `stage.props.${index}`;
  checkProp(prop, scene.stage.props.slice(0, index), style, key);
  const pose = at ?? poseAtRelease(prop, index, scene, style);
  const { glsl, type = '' } = prop;
  const pieces = glsl
    ? [authoredPiece(prop, glsl, pose, key)]
    : prop.model
      ? [modelPiece(prop, pose, key)]
      : buildProp(style, { ...prop, isOwnText: prop.text !== undefined, type, pose, key, seed: nthSeed(index) });
  const custom = customColliders(prop, pose);
  return custom ? pieces.map((piece, i) => ({ ...piece, colliders: i === 0 ? custom : [] })) : pieces;
}

/** What the dice can hit. */
export const ownColliders = (scene: Scene, style: Style): Collider[] =>
  scene.stage.props.flatMap((_, i) => collidersOf(ownPieces(scene, style, i)).map(rounded));

/** Rounds a collider's numbers: sines differ in their last bit between machines, and that would change a throw. */
function rounded(exact: Collider): Collider {
  return JSON.parse(JSON.stringify(exact), (_, value) =>
    typeof value === 'number' ? Math.round(value * 1e6) / 1e6 : value,
  );
}
