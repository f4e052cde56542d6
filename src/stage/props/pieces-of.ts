import type { Pose } from '../../core/pose.ts';
import type { Style } from '../../scene/style.ts';
import { authoredPiece } from './authored.ts';
import { buildProp } from './build-prop.ts';
import { modelPiece } from './model.ts';
import type { OwnProp, Piece } from './piece.ts';

/** The objects that one of the scene's props is made of, as its file or its entry describes them. */
export function piecesOf(prop: OwnProp, style: Style, pose: Pose, key = '', seed = 0): Piece[] {
  const { glsl, type = '' } = prop;
  if (prop.model) return [modelPiece(prop, pose, key)];
  return glsl
    ? [authoredPiece(prop, glsl, pose, key)]
    : buildProp(style, { ...prop, isOwnText: prop.text !== undefined, type, pose, key, seed });
}
