// A model's shape, from the volumes that src/models/bake/volumes.ts packs. drVolume1 holds signed distances in voxels:
// in one corner those at the nodes of a coarse grid, and elsewhere a fine brick for each cell near the surface.
// drVolume0 says where each cell's brick is. Either way a distance takes two reads and no branch.
#include "objects/props/common.glsl"

#define MODEL_VOXEL EXTRA(0)
#define MODEL_FOOT vec3(EXTRA(1), EXTRA(2), EXTRA(3))
#define MODEL_NODES vec3(EXTRA(4), EXTRA(5), EXTRA(6))
#define MODEL_SLICES EXTRA(7)
#define MODEL_ROUGHNESS EXTRA(8)
// Over a shorter step, each voxel would be a facet.
#define DR_NORMAL_STEP (.55 * MODEL_VOXEL)

const float MODEL_CELL = float(DR_MODEL_CELL);

vec3 modelVoxels(vec3 p) { return p / MODEL_VOXEL + MODEL_FOOT; }

// The nearest point of the grid to a point in voxels, in cells.
vec3 modelCells(vec3 voxels) { return clamp(voxels / MODEL_CELL, vec3(0), MODEL_NODES - 1.001); }

// Where that is in the atlas, in texels from the first one's middle.
vec3 modelTexel(vec3 cells) {
  vec4 block = texelFetch(drVolume0, ivec3(cells), 0);
  return mix(cells, block.xyz * (255. * (MODEL_CELL + 1.)) + fract(cells) * MODEL_CELL, block.a);
}

float modelDistance(vec3 p) {
  vec3 voxels = modelVoxels(p), cells = modelCells(voxels), beyond = voxels - cells * MODEL_CELL;
  vec3 atlasSize = vec3(DR_MODEL_ATLAS, DR_MODEL_ATLAS, MODEL_SLICES);
  float within = textureLod(drVolume1, (modelTexel(cells) + .5) / atlasSize, 0.).r;
  return MODEL_VOXEL * (within > 0. ? length(vec4(beyond, within)) : within);
}

vec2 map(vec3 p) { return vec2(modelDistance(p), 1); }

// Four corners of a cube that make a tetrahedron.
ivec3 modelCorner(int i) { return ivec3(i, i >> 1, i ^ i >> 1) & 1; }

// How far the surface curves away within this many voxels: below 0 in a hollow, 0 where it is flat, above 0 on an edge.
float modelConvexity(vec3 p, float voxels) {
  float reach = voxels * MODEL_VOXEL, sum = -4. * modelDistance(p);
  for (int i = drZero; i < 4; i++) sum += modelDistance(p + reach * (vec3(modelCorner(i)) * 2. - 1.));
  return sum / (4. * reach);
}
