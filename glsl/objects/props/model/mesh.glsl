// A model's own normals and materials, from its triangles, so that they are finer than its voxels. drVolume2 holds the
// nearest triangle to each texel of the atlas, and drVolume3 is the table of src/models/bake/table.ts.
// uTex0 has each material's colours as a tile, and uTex1 its normal's x and y, its roughness and its metalness.
#include "objects/props/model/field.glsl"

vec4 modelRow(int at) {
  const uint SIDE = uint(DR_MODEL_ATLAS);
  uint row = uint(at);
  return texelFetch(drVolume3, ivec3(row % SIDE, row / SIDE % SIDE, row / (SIDE * SIDE)), 0);
}

struct ModelPoint {
  ivec4 rows;  // In the table: its triangle's vertices, and its material.
  mat3x4 corners;  // Their positions in voxels, and their u.
  vec3 weights;
  float away;
};

// The nearest point to `at` of the triangle that this texel of the atlas names.
ModelPoint modelPointOn(ivec3 texel, vec3 at, ivec2 starts) {
  int triangle = int(dot(round(texelFetch(drVolume2, texel, 0).xyz * 255.), vec3(1, 256, 65536)));
  ivec4 rows = ivec4(modelRow(1 + triangle)) * ivec4(3, 3, 3, 2) + starts.yyyx;
  mat3x4 corners = mat3x4(modelRow(rows.x), modelRow(rows.y), modelRow(rows.z));
  vec3 a = corners[0].xyz - at, b = corners[1].xyz - at, c = corners[2].xyz - at;
  vec3 weights = cross(b - a, c - a) * mat3(cross(b, c - b), cross(c, a - c), cross(a, b - a));
  // Beyond an edge, the nearest point is on the edge opposite the corner of least weight.
  vec3 least = weights.y < weights.z ? vec3(0, 1, 0) : vec3(0, 0, 1);
  least = weights.x < dot(weights, least) ? vec3(1, 0, 0) : least;
  mat3 around = mat3(a, b, c);
  vec3 from = around * least.zxy, edge = around * least.yzx - from;
  vec3 onEdge = mix(least.zxy, least.yzx, drSaturate(-dot(from, edge) / dot(edge, edge)));
  weights = dot(weights, least) < 0. ? onEdge : weights / (weights.x + weights.y + weights.z);
  return ModelPoint(rows, corners, weights, length(around * weights));
}

// The nearest point of the mesh. With four tries, the borders between triangles are not stepped like the voxels.
ModelPoint modelPointAt(vec3 p, int tries) {
  vec3 at = modelVoxels(p);
  ivec3 texel = ivec3(modelTexel(modelCells(at)));
  ivec2 starts = ivec2(modelRow(0).xy);
  ModelPoint best = ModelPoint(ivec4(0), mat3x4(0), vec3(0), 1e9);
  for (int i = drZero; i < tries; i++) {
    ModelPoint point = modelPointOn(texel + modelCorner(i), at, starts);
    if (point.away < best.away) best = point;
  }
  return best;
}

// One of the three rows of each of a point's vertices.
mat3x4 modelVertexRows(ModelPoint point, int row) {
  return mat3x4(modelRow(point.rows.x + row), modelRow(point.rows.y + row), modelRow(point.rows.z + row));
}

// Where a point is in an atlas, within its material's tile. `size` is the width that it covers, in repeats of the map.
vec4 modelMap(sampler2D atlas, ModelPoint point, vec2 uv, float size) {
  const float CLAMP_TO_EDGE = 33071., MIRRORED_REPEAT = 33648.;
  vec4 tile = modelRow(point.rows.w + 1);
  float across = modelRow(point.rows.w).w, side = float(textureSize(atlas, 0).x) / across;
  vec2 wrapped = mix(fract(uv), 1. - abs(mod(uv, 2.) - 1.), equal(tile.zw, vec2(MIRRORED_REPEAT)));
  wrapped = mix(wrapped, uv, equal(tile.zw, vec2(CLAMP_TO_EDGE)));
  // Filtering must not reach the next tile.
  float texels = clamp(size * side, 1., max(side / 8., 1.)), inset = min(.5, .5 * texels / side);
  return textureLod(atlas, (tile.xy + clamp(wrapped, inset, 1. - inset)) / across, log2(texels));
}

vec2 modelUv(ModelPoint point, mat3x4 normals) {
  return vec2((point.corners * point.weights).w, (normals * point.weights).w);
}

// Linear.
vec3 modelColor(ModelPoint point, vec2 uv, float size) {
  return (modelVertexRows(point, 2) * point.weights).rgb * drSrgbToLinear(modelMap(uTex0, point, uv, size).rgb);
}

// The surface as the file describes it. Without materials, only its normal is set.
DrSurface modelSurfaceAt(vec3 p, float footprint) {
  const float SHARPNESS = .6;  // Mipmaps blur more than a pixel does.
  ModelPoint point = modelPointAt(p, 4);
  mat3x4 normals = modelVertexRows(point, 1);
  vec4 b = point.corners[1] - point.corners[0], c = point.corners[2] - point.corners[0];
  vec3 face = cross(b.xyz, c.xyz), normal = (normals * point.weights).xyz;
  DrSurface surface = drBaseSurface(vec3(1), normalize(dot(normal, normal) > 1e-6 ? normal : face), 1.);
#ifdef DR_MODEL_MATERIALS
  vec2 uv = modelUv(point, normals), v = vec2(normals[1].w, normals[2].w) - normals[0].w;
  float mapped = b.w * v.y - c.w * v.x, size = SHARPNESS * footprint / MODEL_VOXEL * sqrt(abs(mapped) / length(face));
  vec4 factors = modelRow(point.rows.w), relief = modelMap(uTex1, point, uv, size);
  surface.albedo = modelColor(point, uv, size);
  surface.roughness = factors.x * relief.z;
  surface.metalness = factors.y * relief.w;
  // A normal map's x is along u, and its y against v.
  vec3 n = surface.normal, right = (b.xyz * v.y - c.xyz * v.x) * sign(mapped);
  vec3 up = (b.xyz * c.w - c.xyz * b.w) * sign(mapped);
  right = normalize(right - n * dot(right, n) + 1e-12);
  up = cross(n, right) * sign(dot(cross(n, right), up));
  vec2 slope = (relief.xy * 255. - 128.) / 127. * abs(sign(mapped));
  surface.normal = normalize(mat3(right, up, n) * vec3(slope * factors.z, sqrt(max(1. - dot(slope, slope), .01))));
#endif
  return surface;
}
