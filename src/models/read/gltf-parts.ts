import { type Document, MathUtils, type mat4, type Node, Primitive } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { damagedModel } from '../../scene/model-files.ts';
import { requireTriangleCount } from '../mesh.ts';

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN } = Primitive.Mode;

/** One drawing of a primitive. */
export interface GltfPart {
  primitive: Primitive;
  vertices: number;
  triangles: number;
  /** From a vertex to the world, by columns. */
  matrixOf(vertex: number): number[];
}

const product = (a: number[], b: number[]): number[] =>
  a.map((_, at) => [0, 1, 2, 3].reduce((sum, k) => sum + a[4 * k + (at % 4)] * b[at - (at % 4) + k], 0));

/** Linear blend skinning, in the pose in which the joints are saved. */
function skinning(node: Node, primitive: Primitive): GltfPart['matrixOf'] | undefined {
  const skin = node.getSkin();
  const [joints, weights] = ['JOINTS_0', 'WEIGHTS_0'].map((name) => primitive.getAttribute(name));
  if (!skin || !joints || !weights) return undefined;
  const matrices = skin.listJoints().map((joint, at) => {
    const inverseBind = skin.getInverseBindMatrices()?.getElement(at, [] as number[]);
    return inverseBind ? product(joint.getWorldMatrix(), inverseBind) : joint.getWorldMatrix();
  });
  return (vertex) => {
    const [ids, shares] = [joints, weights].map((accessor) => accessor.getElement(vertex, [] as number[]));
    const total = shares.reduce((sum, share) => sum + share);
    if (total === 0) return matrices[0];
    return matrices[0].map((_, at) => ids.reduce((sum, id, k) => sum + shares[k] * matrices[id][at], 0) / total);
  };
}

/** Where a node draws its mesh: once, or once for each instance. */
function* placesOf(node: Node): Generator<number[]> {
  const world = node.getWorldMatrix();
  const instances = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!instances) return yield world;
  for (let at = 0; at < instances.listAttributes()[0].getCount(); at++) {
    const read = <Value extends number[]>(name: string, fallback: Value): Value =>
      instances.getAttribute(name)?.getElement(at, fallback) ?? fallback;
    const local = MathUtils.compose(
      read('TRANSLATION', [0, 0, 0]),
      read('ROTATION', [0, 0, 0, 1]),
      read('SCALE', [1, 1, 1]),
      [] as unknown as mat4,
    );
    yield product(world, local);
  }
}

/** The triangles that the file's scene draws. Lines and points are passed over. */
export function partsOf(document: Document): GltfPart[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const nodes: Node[] = scene ? [] : root.listNodes();
  scene?.traverse((node) => nodes.push(node));
  const parts: GltfPart[] = [];
  let total = 0;
  for (const node of nodes) {
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const vertices = primitive.getAttribute('POSITION')?.getCount() ?? 0;
      const corners = primitive.getIndices()?.getCount() ?? vertices;
      const triangles = primitive.getMode() === TRIANGLES ? Math.floor(corners / 3) : corners - 2;
      if (primitive.getMode() < TRIANGLES || vertices === 0 || triangles <= 0) continue;
      const skinned = skinning(node, primitive);
      for (const matrix of placesOf(node)) {
        total += triangles;
        requireTriangleCount(total);
        parts.push({ primitive, vertices, triangles, matrixOf: skinned ?? (() => matrix) });
      }
    }
  }
  return parts;
}

/** The vertex at each of a part's triangles' corners, which count from 0 to three times its triangles. */
export function cornersOfPart({ primitive, vertices }: GltfPart): (corner: number) => number {
  const indices = primitive.getIndices()?.getArray();
  const mode = primitive.getMode();
  return (corner) => {
    const triangle = Math.floor(corner / 3);
    const nth = corner % 3;
    let at = corner;
    if (mode === TRIANGLE_STRIP) at = triangle + (triangle % 2 === 0 ? nth : 2 - nth);
    if (mode === TRIANGLE_FAN) at = nth === 0 ? 0 : triangle + nth;
    const vertex = indices ? indices[at] : at;
    if (vertex >= vertices) throw damagedModel('a face names a vertex that is not there');
    return vertex;
  };
}
