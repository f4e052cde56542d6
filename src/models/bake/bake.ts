import type { BakedModel, ModelShape } from '../../core/baked-model.ts';
import type { Pause } from '../../core/pause.ts';
import type { Box } from '../../core/pose.ts';
import { MODEL_ATLAS } from '../../core/shader-constants.ts';
import { clamp, subtract, type Vec3 } from '../../core/vector.ts';
import { boundsOfMesh, emptyModel, type Mesh } from '../mesh.ts';
import { fillBand } from './band.ts';
import { distanceFieldOf } from './field.ts';
import { BrickGrid, CELL } from './grid.ts';
import { atlasesOf } from './maps.ts';
import { solidsOfField } from './solids.ts';
import { tableOf } from './table.ts';
import { Triangles } from './triangles.ts';
import { volumesOf } from './volumes.ts';

/** A brick takes a kilobyte. With the most, a 3 cm figure has voxels of about 0.07 mm. */
const MIN_BRICKS = 6000;
const MAX_BRICKS = 28_000;
const BRICKS_PER_TRIANGLE = 10;
/** The square voxels of a smooth surface for each brick. */
const BRICK_AREA = 25;
const MAX_CELLS = 1e6;
/** In voxels, round the mesh. It leaves a layer of cells with no brick. */
const MARGIN = CELL + 2.5;
/** The foot is the part of a model below this fraction of its height. */
const FOOT = 0.05;

/** The triangles' corners, in voxels of this size. */
function trianglesOf({ positions, indices }: Mesh, min: Vec3, voxel: number): Triangles {
  const corners = new Float32Array(3 * indices.length);
  for (let corner = 0; corner < indices.length; corner++) {
    for (let axis = 0; axis < 3; axis++)
      corners[3 * corner + axis] = (positions[3 * indices[corner] + axis] - min[axis]) / voxel + MARGIN;
  }
  return new Triangles(corners);
}

/** The area-weighted sum of a value over the triangles. */
function integral(triangles: Triangles, valueAt: (triangle: number) => number): number {
  let sum = 0;
  for (let triangle = 0; triangle < triangles.count; triangle++)
    sum += (triangles.normalOf(triangle) / 2) * valueAt(triangle);
  return sum;
}

/** The finest grid that the mesh's bricks fit in, with its band filled. */
async function gridOf(
  mesh: Mesh,
  { min, max }: Box,
  pause: Pause,
): Promise<{ grid: BrickGrid; triangles: Triangles; voxel: number }> {
  const sides = subtract(max, min);
  const finest = Math.max(...sides) / (CELL * (MODEL_ATLAS - 8));
  const bricks = clamp((BRICKS_PER_TRIANGLE * mesh.indices.length) / 3, MIN_BRICKS, MAX_BRICKS);
  const area = integral(trianglesOf(mesh, min, finest), () => 1);
  if (!(area > 0)) throw emptyModel();
  const nodesFor = (voxel: number, axis: number): number => Math.ceil((sides[axis] / voxel + 2 * MARGIN) / CELL) + 1;
  let voxel = finest * Math.max(1, Math.sqrt(area / (BRICK_AREA * bricks)));
  while (nodesFor(voxel, 0) * nodesFor(voxel, 1) * nodesFor(voxel, 2) > MAX_CELLS) voxel *= 1.05;
  // Wires and hairs take more bricks than their area says.
  for (; ; voxel *= 1.4) {
    const grid = new BrickGrid([nodesFor(voxel, 0), nodesFor(voxel, 1), nodesFor(voxel, 2)], 1.5 * bricks);
    const triangles = trianglesOf(mesh, min, voxel);
    await fillBand(grid, triangles, pause);
    if (grid.cellOf.length === 0) throw emptyModel();
    if (!grid.isFull) return { grid, triangles, voxel };
  }
}

/** Turns a mesh, with y up, into a distance field and colliders. The result is the same on every machine. */
export async function bake(mesh: Mesh, bounds: Box, pause: Pause): Promise<BakedModel> {
  const { shading, warnings = [] } = mesh;
  const { materials, materialIds = [] } = shading ?? {};
  // First, since a texture may be damaged.
  const atlases = materials && (await atlasesOf(materials, pause));
  const { grid, triangles, voxel } = await gridOf(mesh, bounds, pause);
  const field = await distanceFieldOf(grid, triangles, pause);
  const volumes = await volumesOf(field, shading !== undefined, pause);
  if (shading) volumes.push(tableOf(mesh, shading, triangles.corners, atlases));
  const inVoxels = (point: Vec3): Vec3 => {
    const [x, y, z] = subtract(point, bounds.min).map((along) => along / voxel + MARGIN);
    return [x, y, z];
  };
  const foot = boundsOfMesh(mesh, bounds.min[1] + FOOT * (bounds.max[1] - bounds.min[1]));
  const roughnesses = materials?.map(({ roughness }, id) => roughness * (atlases?.roughnesses[atlases.tiles[id]] ?? 1));
  const shape: ModelShape = {
    voxel,
    bounds: { min: inVoxels(bounds.min), max: inVoxels(bounds.max) },
    foot: inVoxels([(foot.min[0] + foot.max[0]) / 2, bounds.min[1], (foot.min[2] + foot.max[2]) / 2]),
    nodes: grid.size,
    slices: volumes[1].depth ?? 1,
    solids: await solidsOfField(field, pause),
    shading: materials ? 'materials' : shading && 'normals',
    roughness: roughnesses
      ? integral(triangles, (at) => roughnesses[materialIds[at]]) / integral(triangles, () => 1)
      : 1,
  };
  return { shape, volumes, maps: atlases?.textures ?? [], warnings };
}
