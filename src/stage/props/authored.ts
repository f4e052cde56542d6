import type { Shader } from '../../core/film.ts';
import type { Box, Pose } from '../../core/pose.ts';
import { scale, type Vec3 } from '../../core/vector.ts';
import type { OwnProp, Piece } from './piece.ts';

/** Half the width, in centimetres, of a prop that gives no bounds, and so is a whole set. */
const WHOLE_SET = 500;
/** The author's functions that scaled.glsl wraps. */
const WRAPPED = ['map', 'albedo', 'relief'];

export const isWholeSet = ({ min, max }: Box): boolean => max[0] - min[0] >= 2 * WHOLE_SET;

/** A prop in an author's own GLSL. */
export function authoredPiece(prop: OwnProp, path: string, pose: Pose, key: string): Piece {
  const { params = [], textures = [] } = prop;
  const half: Vec3 = [WHOLE_SET, WHOLE_SET, WHOLE_SET];
  const [min, max] = prop.bounds?.map((corner) => scale(corner, prop.scale)) ?? [scale(half, -1), half];
  return {
    prop: { shader: { contract: 'field', file: path }, bounds: { min, max }, params, pose, bulbs: [] },
    authored: { path, scale: prop.scale, textures, key },
    colliders: [],
  };
}

/** An author's file knows nothing of scale, so a scaled prop gets a second file in `glsl` that wraps it. */
export function authoredShader(file: string, size: number, glsl: Record<string, string>): Shader {
  if (size === 1) return { contract: 'field', file };
  const renames = WRAPPED.map((name) => `#define ${name} drOwn_${name}`);
  const wrapper = `${file} (scaled)`;
  glsl[wrapper] = [...renames, `#include "${file}"`, '#include "objects/props/scaled.glsl"'].join('\n');
  return { contract: 'field', file: wrapper, defines: { DR_OWN_SCALE: size.toFixed(6) } };
}
