// The environment maps, which a ray sees when it meets no object: the ground below, and the room above.
#include "lib/noise.glsl"
#include "lib/ground-map.glsl"
#include "lib/octahedral.glsl"

uniform vec3 drCeiling;
uniform vec3 drWalls;
uniform sampler2D drGroundMap;
uniform sampler2D drRoomMap;

#if defined(DR_GROUND) || defined(DR_NO_GROUND)
#define DR_ROOM_ONLY
#endif

const float DR_SKY_BLUR = .1;  // Of the room, where the camera sees it.

// Noise stands in for furniture and doorways, so that polished objects reflect more than a gradient.
vec3 drRoomRadiance(vec3 direction, float blur) {
#ifdef DR_ROOM_MAP
  const float DR_TEXELS_PER_BLUR = 70.;
  return textureLod(drRoomMap, drOctahedralUv(direction), log2(1. + blur * DR_TEXELS_PER_BLUR)).rgb;
#else
  const float DR_CEILING_SLOPE = 1.2, DR_PATCH_CONTRAST = .3;
  vec3 patches = drFastSin(direction * .9 + drFastSin(direction.zxy * .6 + .3) * .3);
  float ceiling = direction.y * DR_CEILING_SLOPE + DR_PATCH_CONTRAST * (1. - blur) * (patches.x + patches.z);
  return mix(drWalls, drCeiling, drSaturate(ceiling));
#endif
}

vec3 drGroundRadiance(vec2 xz, float blurWidth) {
  const float DR_COARSEST_LEVEL = 5.;
  float level = min(log2(1. + blurWidth / drGroundMapTexel(xz)), DR_COARSEST_LEVEL);
  return textureLod(drGroundMap, drGroundMapUv(xz), level).rgb;
}

// `blur` is the ray's angular width, from 0 to 1.
vec3 drEnvironmentRadiance(vec3 p, vec3 direction, float blur) {
  vec3 room = drRoomRadiance(direction, blur);
#ifndef DR_ROOM_ONLY
  const float DR_HORIZON_WIDTH = .02, DR_HORIZON_BLUR = .6;
  float below =
    drFalloff(-DR_HORIZON_WIDTH - blur * DR_HORIZON_BLUR, DR_HORIZON_WIDTH + blur * DR_HORIZON_BLUR, direction.y);
  if (below > 0.) {
    float t = max(p.y, 0.) / max(-direction.y, DR_HORIZON_WIDTH + blur * .4);
    room = mix(room, drGroundRadiance(p.xz + direction.xz * t, t * blur), below);
  }
#endif
  return room;
}

// Ambient light without tracing. Not physical: it is one blurred lookup of the room and one of the ground.
vec3 drUnoccludedAmbient(vec3 p, vec3 normal) {
  const vec3 DR_UPWARD_BIAS = vec3(0, .6, 0);  // The part of the room that a surface sees is above the horizon.
  vec3 room = drRoomRadiance(normalize(normal + DR_UPWARD_BIAS), 1.);
#ifdef DR_ROOM_ONLY
  return room;
#else
  float offset = 1. + 1.5 * p.y;
  return mix(room, drGroundRadiance(p.xz + normal.xz * offset, offset), .5 - .5 * normal.y);
#endif
}

// Its mean from above and from below, for what is inside a clear die.
vec3 drMeanAmbient(vec3 p) {
  return .5 * (drUnoccludedAmbient(p, vec3(0, 1, 0)) + drUnoccludedAmbient(p, vec3(.01, -1, 0)));
}
