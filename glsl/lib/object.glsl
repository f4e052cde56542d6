// What every object may use. A file in objects/contracts/ then gives the passes these, in the object's own frame:
//   vec2 drSdf(vec3 p)             a lower bound on the signed distance, and the material (0 is not drawn)
//   bool drIntersect(DrRay, float far, out DrHit)
//   DrHit drHitNear(vec3 p)        the surface next to a point
//   vec4 drCheapMaterial(DrHit)    linear albedo and roughness, for the G-buffer and for bounces
//   DrSurface drSurfaceAt(DrHit, vec3 direction, float footprint)
#include "lib/rays.glsl"
#include "lib/lights.glsl"
#include "lib/environment.glsl"
#include "lib/surface.glsl"
#include "lib/prelude.glsl"

uniform vec3 drPosition;
uniform float drDimming;  // 1 for a die that does not count.
uniform float drInkGlow;  // From 0 to 1, for a die in a triumph.
uniform mat3 drRotation;
uniform vec3 drBoundsMin;
uniform vec3 drBoundsMax;
uniform vec4 drFirstParams[DR_FIRST_PARAM_ROWS];  // A copy of the start of drParams, which is quicker to read.
uniform vec4 drParams[DR_PARAM_ROWS];
uniform sampler2D uTex0;
uniform sampler2D uTex1;
uniform sampler2D uTex2;
uniform sampler2D uTex3;
uniform sampler3D drVolume0;
uniform sampler3D drVolume1;
uniform sampler3D drVolume2;
uniform sampler3D drVolume3;

const float DR_MEAN_MIP_LEVEL = 12.;  // At this level a texture is one texel.

// The object's parameters from index i: a float, a vector, a column-major matrix, and p in the frame stored there.
float PF(int i) {
  int row = i >> 2;
  return i < 4 * DR_FIRST_PARAM_ROWS ? drFirstParams[min(row, DR_FIRST_PARAM_ROWS - 1)][i & 3] : drParams[row][i & 3];
}

vec3 P3(int i) { return vec3(PF(i), PF(i + 1), PF(i + 2)); }
mat3 M3(int i) { return mat3(P3(i), P3(i + 3), P3(i + 6)); }
vec3 local(vec3 p, int i) { return (p - P3(i)) * M3(i + 3); }

vec3 drToLocal(vec3 p) { return (p - drPosition) * drRotation; }
vec3 drToWorld(vec3 p) { return drPosition + drRotation * p; }
DrRay drToLocal(DrRay ray) { return DrRay(drToLocal(ray.origin), ray.direction * drRotation, ray.width, ray.spread); }

struct DrHit {
  float t;
  vec3 position;
  vec3 normal;
  float material;
};
