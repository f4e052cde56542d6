import type { Pause } from '../../core/pause.ts';
import type { Vec3 } from '../../core/vector.ts';
import { damagedModel } from '../../scene/model-files.ts';
import { type Mesh, requireTriangleCount, triangleSoup } from '../mesh.ts';
import { eachLine, numberIn } from './lines.ts';
import { triangulate } from './polygon.ts';

const vectorAt = (list: number[], at: number): Vec3 => [list[3 * at], list[3 * at + 1], list[3 * at + 2]];

/** The vectors of `list` that `indices` name, one after another. -1 names zeros. */
function gathered(list: number[], indices: number[]): Float32Array {
  return new Float32Array(3 * indices.length).map((_, at) => list[3 * indices[Math.floor(at / 3)] + (at % 3)] ?? 0);
}

/** Reads the faces and their normals. Materials, lines and points are passed over. */
export async function readObj(bytes: Buffer, pause: Pause): Promise<Mesh> {
  const points: number[] = [];
  const normals: number[] = [];
  const pointIds: number[] = [];
  const normalIds: number[] = [];
  await eachLine(bytes, pause, ([kind, ...words], line) => {
    if (kind === 'v' || kind === 'vn') {
      const vector = [numberIn(words[0]), numberIn(words[1]), numberIn(words[2])];
      if (kind === 'v' && !vector.every(Number.isFinite))
        throw damagedModel(`the vertex on line ${line} is not three numbers`);
      (kind === 'v' ? points : normals).push(...vector);
    }
    if (kind !== 'f') return;
    if (words.length < 3) throw damagedModel(`the face on line ${line} has too few corners`);
    // Indices count from 1, or back from the last so far.
    const indexIn = (list: number[], word: string): number => Number(word) + (Number(word) < 0 ? list.length / 3 : -1);
    const corners = words.map((word) => word.split('/'));
    const ids = corners.map(([point]) => indexIn(points, point));
    if (ids.some((id) => points[3 * id] === undefined || !Number.isInteger(id)))
      throw damagedModel(`the face on line ${line} names a vertex that is not there`);
    for (const corner of ids.length === 3 ? [0, 1, 2] : triangulate(ids.map((id) => vectorAt(points, id)))) {
      pointIds.push(ids[corner]);
      normalIds.push(corners[corner][2] ? indexIn(normals, corners[corner][2]) : -1);
    }
    requireTriangleCount(pointIds.length / 3);
  });
  const shading = normals.length > 0 ? { normals: gathered(normals, normalIds) } : undefined;
  return { ...triangleSoup(gathered(points, pointIds)), shading };
}
