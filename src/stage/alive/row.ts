import type { Collider } from '../../core/collider.ts';
import { carried, type Pose, unturnedAt } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vector.ts';
import { aspectsOf } from '../../scene/aspect.ts';
import { hasRoll, type Scene } from '../../scene/schema/scene.ts';
import type { Style } from '../../scene/style.ts';
import { bookendsOf } from '../../throw/time/bookends.ts';
import type { Clearance } from '../props/clearance.ts';
import { boxCollider } from '../props/colliders.ts';
import { ownPieces } from '../props/own-props.ts';
import { collidersOf, type OwnProp, yaw } from '../props/piece.ts';
import { grouped, type Member } from './group.ts';
import { holdsOf } from './holders.ts';
import { silhouettesOf } from './silhouette.ts';

/** Anything lower than this many centimetres can be stood on. */
const FLAT = 0.3;

const isKeyedToPlace = ({ at, reach_left, reach_right, look_at }: OwnProp | OwnProp['keys'][number]): boolean =>
  Boolean(at ?? (reach_left || reach_right || Array.isArray(look_at)));

/** The characters for which the scene names no point, as one group. */
export function rowOf(scene: Scene, style: Style): Member[] {
  const { stage, animate } = scene;
  const free = silhouettesOf(stage.props, style).filter(({ index }) => {
    const prop = stage.props[index];
    return ![prop, ...prop.keys].some(isKeyedToPlace) && !(animate && prop.name);
  });
  if (free.length === 0) return [];
  const [first] = free.map(({ index }) => stage.props[index]);
  const isCutTo = hasRoll(scene) && bookendsOf(scene) !== undefined;
  // The character by itself stands at the origin, unless it throws or has shots of its own.
  if (free.length === 1 && !first.alive && !first.throws && !isCutTo) return [];
  // Only the shots that are cut to find a focus for eyes at several depths.
  const isTall = aspectsOf(scene).scenes.some(({ film }) => film.size.height > film.size.width);
  const thrower = free.find(({ index }) => stage.props[index].throws);
  return grouped(free, isCutTo && isTall, thrower);
}

export const poseOf = ({ offset }: Member, at: Vec3, turn: number): Pose =>
  carried({ position: at, rotation: yaw(turn) }, unturnedAt(offset));

export function withRowAt(scene: Scene, row: Member[], at: Vec3, turn: number): Scene {
  const props = [...scene.stage.props];
  for (const member of row) {
    const prop = props[member.index];
    const keys = prop.keys.map((key) => ({ ...key, turn: key.turn === undefined ? undefined : key.turn + turn }));
    props[member.index] = { ...prop, keys, at: [...poseOf(member, at, turn).position], turn: turn + (prop.turn ?? 0) };
  }
  return { ...scene, stage: { ...scene.stage, props } };
}

/** What the row must keep clear of, among the scene's own props. */
export function othersOf(scene: Scene, style: Style, row: Member[]): Collider[] {
  const taken = [...row.map(({ index }) => index), ...holdsOf(scene.stage.props).map(({ held }) => held)];
  return scene.stage.props
    .flatMap((_, index) => (taken.includes(index) ? [] : ownPieces(scene, style, index)))
    .filter(({ prop }) => prop.pose.position[1] + prop.bounds.max[1] > 2 * FLAT)
    .flatMap((piece) => collidersOf([piece]));
}

export const fits = (row: Member[], at: Vec3, turn: number, clearance: Clearance): boolean =>
  row.every((member) => clearance.isFree(boxCollider(member.whole, poseOf(member, at, turn))));
