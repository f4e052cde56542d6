import { safeZone } from '../../camera/safe-zone.ts';
import type { DiePath } from '../../camera/shot.ts';
import type { Collider } from '../../core/collider.ts';
import { toWorld } from '../../core/pose.ts';
import { distance, lerp } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { sideOf } from '../../scene/variant.ts';
import type { Action } from '../../throw/action.ts';
import type { OwnProps } from '../animation/moving-props.ts';
import { trayBlock } from '../tray.ts';
import { vesselRoom } from '../vessel.ts';
import { isWholeSet } from './authored.ts';
import { Clearance } from './clearance.ts';
import { boxCollider } from './colliders.ts';
import { isInFrustum } from './frustum.ts';
import { keepOut } from './keep-out.ts';
import { obstaclePieces } from './obstacle.ts';
import { collidersOf, type Piece, transformPiece } from './piece.ts';
import { presetProps } from './preset-props.ts';
import { setOf } from './set.ts';

/** The largest radius, in centimetres, that is kept in clear view around the middle of one of the scene's props. */
const MAX_SUBJECT_RADIUS = 2.5;
/** A moving prop's pose is sampled in about this many drawings. */
const POSE_SAMPLES = 16;

/** The preset's props, placed around the finished throw and the scene's own props. */
export function dressStage(
  scene: Scene,
  style: Style,
  { shot, drawings, vessel }: Pick<Action, 'shot' | 'drawings' | 'vessel'>,
  own: Pick<OwnProps, 'standing' | 'moving'>,
  spareDice: Piece[] = [],
): Piece[] {
  const moving = own.moving.flatMap(({ pieces, poses }) =>
    poses
      .filter((_, i) => i % Math.ceil(poses.length / POSE_SAMPLES) === 0 || i === poses.length - 1)
      .flatMap((pose) => pieces.map((piece) => transformPiece(piece, pose))),
  );
  const subjects =
    moving.length > 0 || shot.paths.length > 0
      ? [...moving, ...own.standing.filter(({ model }) => model)]
      : own.standing;
  const safe = safeZone(scene, shot.frame);
  const watched = { ...shot, paths: [...shot.paths, ...subjects.flatMap(asRestingDie)] };
  const reserved = [...own.standing, ...moving].flatMap(spaceTakenBy);
  reserved.push(...vesselRoom({ vessel, drawings }));
  if (shot.tray) reserved.push(trayBlock(shot.tray));
  const clearance = new Clearance(keepOut(watched, safe, sideOf(scene)), reserved);
  const obstacle = shot.obstacle ? obstaclePieces(scene, style, shot.obstacle) : [];
  clearance.add(collidersOf(obstacle));
  const pieces = [...obstacle, ...presetProps(setOf(scene, style), style, spareDice, shot, safe, clearance)];
  const cameras = [
    ...new Map([...drawings, ...(shot.cutaways ?? [])].map(({ camera }) => [JSON.stringify(camera), camera])).values(),
  ];
  return pieces.filter((piece) => cameras.some((camera) => isInFrustum(piece, camera, shot.frame)));
}

/** Describes a prop as a resting die, so that the view of it is kept clear too. */
function asRestingDie({ prop: { bounds, pose } }: Piece): DiePath[] {
  const radius = Math.min(distance(bounds.min, bounds.max) / 2, MAX_SUBJECT_RADIUS);
  return isWholeSet(bounds) ? [] : [{ radius, centres: [toWorld(pose, lerp(bounds.min, bounds.max, 0.5))] }];
}

/** An author's prop takes up its bounds, whether or not it has colliders. */
function spaceTakenBy({ prop: { bounds, pose }, authored, colliders }: Piece): Collider[] {
  return authored && !isWholeSet(bounds) ? [boxCollider(bounds, pose)] : colliders;
}
