// A convex solid with rounded edges, exactly as the collider has it. The film defines it at size 1. Each kind gives:
//   DrFace drFaceOver(vec3 p)            the side that p is on or over
//   float drFromEdge(DrFace, vec3 p)     from p, on that side, to its outline
//   vec4 drSolidDistance(vec3 p)         the outward normal, and the exact distance from outside
//   float drSolidBound(vec3 p)           a cheaper distance, near enough for a shadow
//   vec2 drSolidInterval(origin, direction)  where a ray enters and leaves it before rounding; it misses if x > y
#include "objects/dice/params.glsl"

struct DrFace {
  float index;  // Below 0 on a side that has no lettering.
  mat3 frame;   // Right, up, normal.
};

float drInradius() { return DR_INRADIUS * DR_SIZE; }

// From the centre to a rounded corner.
float drCornerRadius() {
#ifdef DR_COIN
  return length(vec2(.5 * DR_SIZE, drInradius()) - DR_EDGE) + DR_EDGE;
#else
  return DR_CIRCUMRADIUS * (DR_SIZE - DR_EDGE / DR_INRADIUS) + DR_EDGE;
#endif
}

// Narrows a ray's span to one side of a plane.
vec2 drClipInterval(vec2 span, vec3 origin, vec3 direction, vec3 normal, float height) {
  float toward = dot(direction, normal) + 1e-9, t = (height - dot(origin, normal)) / toward;
  return mix(vec2(span.x, min(span.y, t)), vec2(max(span.x, t), span.y), bvec2(toward < 0.));
}

#ifndef DR_COIN
#include "objects/dice/solids/faces.glsl"
#endif

#if defined(DR_COIN)
#include "objects/dice/solids/coin.glsl"
#elif defined(DR_TIP_PLANE)
#include "objects/dice/solids/bar.glsl"
#else
#include "objects/dice/solids/polyhedron.glsl"
#endif
