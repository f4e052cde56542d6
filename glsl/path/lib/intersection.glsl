// What a path's two rays hit. Each object writes its own result, and MIN blending keeps the nearest.
#include "lib/math.glsl"

// The id of no hit at all. Objects have those between DR_ROOM_ID and DR_GROUND_ID.
const int DR_NO_ID = 0;
const float DR_NO_HIT = 1e20;

struct DrIntersection {
  float t;
  int id;
  float visibility;  // Along the shadow ray.
};

// The id replaces the distance's lowest bits, so that the nearest object's id survives the blending with it.
vec4 drPackIntersection(DrIntersection intersection) {
  float key = uintBitsToFloat(floatBitsToUint(intersection.t + 1.) & ~uint(DR_GROUND_ID) | uint(intersection.id));
  return vec4(intersection.t, key, intersection.visibility, 0);
}

uniform sampler2D drIntersections;

DrIntersection drIntersectionAt(ivec2 texel) {
  vec4 found = texelFetch(drIntersections, texel, 0);
  return DrIntersection(found.x, int(floatBitsToUint(found.y) & uint(DR_GROUND_ID)), found.z);
}

float drGroundDistance(vec3 origin, vec3 direction) {
#ifdef DR_NO_GROUND
  return DR_NO_HIT;
#else
  const float DR_HORIZON = 2000.;
  float t = max(origin.y + DR_GROUND_DEPTH, 0.) / max(-direction.y, 1e-9);
  return t < DR_HORIZON && direction.y < 0. ? t : DR_NO_HIT;
#endif
}
