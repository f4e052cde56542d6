import type { Pose } from '../../core/pose.ts';
import { carried } from '../../core/pose.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { isAlive } from '../../scene/schema/stage.ts';
import type { Style } from '../../scene/style.ts';
import { bodyOf, figureOf, standingPose, withoutCrumbs } from '../alive/figure.ts';
import { holdsOf } from '../alive/holders.ts';
import { poseAtRelease } from '../animation/prop-motion.ts';
import { customColliders } from '../animation/solids.ts';
import { nthSeed } from './build-prop.ts';
import { checkProp } from './own-fields.ts';
import type { Piece } from './piece.ts';
import { piecesOf } from './pieces-of.ts';

/** One of the scene's own props; by default, where it stands when the dice are released. */
export function ownPieces(scene: Scene, style: Style, index: number, at?: Pose): Piece[] {
  const prop = scene.stage.props[index];
  const key = `stage.props.${index}`;
  checkProp(prop, scene.stage.props.slice(0, index), style, key);
  const pose = at ?? poseAtRelease(prop, index, scene, style);
  const own = isAlive(prop) ? carried(pose, standingPose(figureOf(prop, style))) : pose;
  const all = piecesOf(bodyOf(prop, style), style, own, key, nthSeed(index));
  const isHeld = prop.name !== undefined && holdsOf(scene.stage.props).some(({ held }) => held === index);
  const pieces = isAlive(prop) || isHeld ? withoutCrumbs(all) : all;
  const custom = customColliders(prop, own);
  return custom ? pieces.map((piece, i) => ({ ...piece, colliders: i === 0 ? custom : [] })) : pieces;
}
