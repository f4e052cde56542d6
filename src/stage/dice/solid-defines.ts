import { dot, type Vec2 } from '../../core/vector.ts';
import type { Solid } from '../../dice/solid.ts';

const float = (value: number): string => value.toFixed(7);
const vector = (values: readonly number[]): string => `vec${values.length}(${values.map(float).join(',')})`;

/** Picks the file in glsl/objects/dice/solids/ for a solid with blank sides. */
function blankDefines({ name, blanks }: Solid): Record<string, string> {
  if (name === 'coin') return { DR_COIN: '' };
  if (blanks.length === 0) return {};
  const [x, y, z] = blanks[0].normal;
  return { DR_TIP_PLANE: vector([Math.abs(x), Math.hypot(y, z), blanks[0].distance]) };
}

/** Describes a solid to glsl/objects/dice/solid.glsl, so that the picture and the collider share one description. */
export function solidDefines(solid: Solid): Record<string, string> {
  const { faces, outline, inradius, circumradius } = solid;
  const edges = outline
    .map((from, index): [Vec2, Vec2] => [from, outline[(index + 1) % outline.length]])
    .filter(([from, to]) => Math.max(from[0], to[0]) > 1e-6);
  const columns = Math.ceil(Math.sqrt(faces.length));
  return {
    ...blankDefines(solid),
    'DR_FACES(F)': faces.map(({ normal, up }, index) => `F(${index}.,${vector(normal)},${vector(up)})`).join(' '),
    'DR_EDGES(F)': edges.map(([from, to]) => `F(${vector(from)},${vector(to)})`).join(' '),
    DR_INRADIUS: float(inradius),
    DR_CIRCUMRADIUS: float(circumradius),
    DR_DIHEDRAL_COSINE: `(${float(Math.max(...faces.slice(1).map(({ normal }) => dot(normal, faces[0].normal))))})`,
    DR_FACE_RADIUS: float(Math.max(...outline.map((corner) => Math.hypot(...corner)))),
    DR_FACE_EXTENT: float(Math.max(...outline.flat().map(Math.abs))),
    DR_ATLAS: vector([columns, Math.ceil(faces.length / columns)]),
  };
}
