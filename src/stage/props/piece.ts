import type { ModelRequest } from '../../core/baked-model.ts';
import type { Collider } from '../../core/collider.ts';
import type { Prop } from '../../core/film.ts';
import { aboutAxis, boxCorners, carried, compose, type Pose, type Quat, toWorld } from '../../core/pose.ts';
import type { Print } from '../../core/print.ts';
import { radians, UP, type Vec3 } from '../../core/vector.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Painter } from '../../scene/schema/script.ts';
import { transformColliders } from './colliders.ts';

/** A prop that the scene lists, as opposed to one of the preset's. */
export type OwnProp = Scene['stage']['props'][number];

/** One object of a prop, in the world. A stack of books is three. */
export interface Piece {
  prop: Omit<Prop, 'textures'> & Partial<Pick<Prop, 'textures'>>;
  print?: Print;
  /** For a prop in an author's own GLSL. `key` is its scene key. */
  authored?: { path: string; scale: number; textures: (string | Painter)[]; key: string };
  /** For a model: what its textures are loaded by. */
  model?: { request: ModelRequest; key: string };
  colliders: Collider[];
}

export const collidersOf = (pieces: Piece[]): Collider[] => pieces.flatMap(({ colliders }) => colliders);

/** The corners of a piece's bounds, in the world. */
export const cornersOf = ({ prop }: Piece): Vec3[] => boxCorners(prop.bounds).map((at) => toWorld(prop.pose, at));

/** A rotation about y, in degrees. */
export const yaw = (angle: number): Quat => aboutAxis(UP, radians(angle));

/** Tilted about x, rolled about z, then yaw about y, in degrees. */
export function fromAngles({ turn, tilt, roll }: Record<'turn' | 'tilt' | 'roll', number>): Quat {
  return compose(yaw(turn), compose(aboutAxis([0, 0, 1], radians(roll)), aboutAxis([1, 0, 0], radians(tilt))));
}

/** Converts a piece from the frame of `by` to the world. */
export function transformPiece(piece: Piece, by: Pose): Piece {
  const bulbs = piece.prop.bulbs.map((bulb) => ({ ...bulb, position: toWorld(by, bulb.position) }));
  const prop = { ...piece.prop, pose: carried(by, piece.prop.pose), bulbs };
  return { ...piece, prop, colliders: transformColliders(piece.colliders, by) };
}
