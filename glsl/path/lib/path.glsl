// A path between two bounces: the ray that it goes on along, and the shadow ray from the surface that it left.
#include "path/lib/packing.glsl"

const int DR_GOES_ON = 1;      // Without this, only the shadow ray is left.
const int DR_FROM_CAMERA = 2;
const int DR_GHOST = 4;        // It passes through objects, for `light.shadow` below 1.
const int DR_FROM_FLOOR = 8;   // It left what the caustic map lights, so clear dice stop its shadow ray.
const int DR_CATCHES = 16;     // It left an unseen ground, and measures the share of light that is lost there.

// Past a diffuse bounce no surface is smoother than this, since a path that found a highlight would be a speck.
const float DR_DIFFUSED = .5;

struct DrPath {
  vec3 origin;
  vec3 direction;
  int from;  // The convex object that it left, and cannot meet again; otherwise 0.
  int flags;
  float time;  // Through the open shutter.
  float width;  // Of its cone, as in DrRay.
  float spread;
  float leastRoughness;
  vec3 throughput;
  vec3 shadowOffset;  // From `origin`.
  vec3 toLight;
  float lightDistance;
  vec3 pending;  // The light that arrives if the shadow ray does.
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
    uintBitsToFloat(a.xyz), uintBitsToFloat(b.xyz), int(a.w & uint(DR_GROUND_ID)), int(a.w >> 10 & 63u), float(a.w >> 16) / 65535.,
    cone.x, cone.y, cone.z, drUnpackHalves(d.xy).rgb,
    shadow.xyz, drUnpackDirection(b.w), shadow.w, drUnpackHalves(d.zw).rgb);
}
