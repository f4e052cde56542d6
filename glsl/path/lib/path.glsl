// A path's state between two bounces: its next ray, and the shadow ray from the surface that it left.
#include "path/lib/packing.glsl"

const int DR_ALIVE = 1;  // Without this, only the shadow ray is left.
const int DR_FROM_CAMERA = 2;
const int DR_IGNORES_OBJECTS = 4;  // It passes through objects, for `light.shadow` below 1.
const int DR_FROM_FLOOR = 8;  // It left what the caustic map lights, so clear dice stop its shadow ray.
const int DR_FROM_CATCHER = 16;  // It left a shadow catcher, and measures the fraction of light lost there.

// Path regularisation: after a diffuse bounce no surface is smoother than this, or highlights would be fireflies.
const float DR_REGULARIZED_ROUGHNESS = .5;

struct DrPath {
  vec3 origin;
  vec3 direction;
  int leftId;  // The convex object that it left, and cannot hit again; otherwise 0.
  int flags;
  float time;  // From 0 to 1 while the shutter is open.
  float width;  // Of its cone, as in DrRay.
  float spread;
  float minRoughness;
  vec3 throughput;
  vec3 shadowOffset;  // From `origin`.
  vec3 toLight;
  float lightDistance;
  vec3 directRadiance;  // The radiance to add if the shadow ray is not blocked.
};

bool drHas(DrPath path, int flag) { return (path.flags & flag) != 0; }

DrPath drPathFrom(vec3 origin, vec3 direction, int flags) {
  return DrPath(origin, direction, 0, flags, 0., 0., 0., 0., vec3(1), vec3(0), direction, 0., vec3(0));
}

uniform usampler2D drPath0;
uniform usampler2D drPath1;
uniform usampler2D drPath2;
uniform usampler2D drPath3;

DrPath drPathAt(ivec2 texel) {
  uvec4 a = texelFetch(drPath0, texel, 0), b = texelFetch(drPath1, texel, 0);
  uvec4 c = texelFetch(drPath2, texel, 0), d = texelFetch(drPath3, texel, 0);
  vec4 shadow = drUnpackHalves(c.xy), cone = drUnpackHalves(c.zw);
  return DrPath(
    uintBitsToFloat(a.xyz), uintBitsToFloat(b.xyz),
    int(a.w & uint(DR_GROUND_ID)), int(a.w >> 10 & 63u), float(a.w >> 16) / 65535.,
    cone.x, cone.y, cone.z, drUnpackHalves(d.xy).rgb,
    shadow.xyz, drUnpackDirection(b.w), shadow.w, drUnpackHalves(d.zw).rgb);
}
