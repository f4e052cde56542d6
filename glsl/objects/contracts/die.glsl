// Draws a die: a rounded convex solid, found by Newton's method from where the ray enters the sharp one.
#include "objects/dice/engraving.glsl"

vec2 drSdf(vec3 p) { return vec2(drSolidBound(p), 1); }

DrHit drHitNear(vec3 p) { return DrHit(0., p, drFaceOver(p).frame[2], 1.); }

bool drIntersect(DrRay ray, float far, out DrHit hit) {
  const int NEWTON_STEPS = 10;
  const float HIT_DISTANCE = .0003;
  if (length(cross(ray.origin, ray.direction)) > DR_CIRCUMRADIUS * DR_SIZE) return false;
  vec2 span = drSolidInterval(ray.origin, ray.direction);
  float t = max(span.x, 0.), end = min(span.y, far);
  if (t > end) return false;
  vec4 found;
  for (int i = drZero; i < NEWTON_STEPS; i++) {
    found = drSolidDistance(ray.origin + ray.direction * t);
    if (found.w < HIT_DISTANCE) break;
    // Distance is convex along a ray, so this never oversteps, and once it stops falling the ray has missed.
    t += found.w / max(-dot(found.xyz, ray.direction), 1e-6);
    if (t > end) break;
  }
  hit = DrHit(t, ray.origin + ray.direction * t, found.xyz, 1.);
  return t <= end;
}

vec4 drCheapMaterial(DrHit hit) { return vec4(drDieTint(), DR_ROUGHNESS); }

DrSurface drSurfaceAt(DrHit hit, vec3 direction, float footprint) {
  const float DOME_SLOPE = .035, DOME_RIM_SLOPE = .08, SHOULDER_SLOPE = .1, SHOULDER_WIDTH = .07;
  const float NEW_WANDER = .003, OLD_WANDER = .01;  // Of an edge, in centimetres.
  // From one face to the next. A coin's are not neighbours.
  const float TURN_COSINE = DR_DIHEDRAL_COSINE < -.9 ? 0. : DR_DIHEDRAL_COSINE;
  const float TAN_HALF_TURN = sqrt((1. - TURN_COSINE) / (1. + TURN_COSINE));
  const float FLAT_COSINE = .9999, EDGE_COSINE = .995;  // Between the normal and its face's.
  const float EDGE_SPREAD = .24;

  DrFace face = drFaceOver(hit.position);
  vec2 q = (hit.position * face.frame).xy;
  float fromEdge = max(drFromEdge(face, hit.position), 0.);
  float facing = dot(hit.normal, face.frame[2]), onEdge = drFalloff(EDGE_COSINE, FLAT_COSINE, facing);
  DrGrain grain = drGrainAt(q, face.index, footprint);

  // Tumbling rolls each face off toward its edges, so that a light slides across it instead of flashing it. It takes
  // more from some stretches of an edge than from others, which breaks the edge's line of light.
  vec3 wander = drFastSin(hit.position * .9 + .35 * drFastSin(hit.position.zxy * 1.9) + DR_PATTERN_SEED * 9.);
  vec3 ripple = drFastSin(hit.position.yzx * 5.3 + wander * .6) * drResolved(12., footprint);
  float fromRounding = fromEdge - DR_EDGE * TAN_HALF_TURN;
  float shoulder = drSquare(drSaturate(1. - fromRounding / (SHOULDER_WIDTH * (1. + .5 * wander.x))));
  float toRidge = drSaturate((1. - facing) / (1. - inversesqrt(1. + TAN_HALF_TURN * TAN_HALF_TURN)));
  vec2 dome = q / (DR_FACE_RADIUS * DR_SIZE);
  vec2 tilt = dome * (DOME_SLOPE + DOME_RIM_SLOPE * dot(dome, dome) + SHOULDER_SLOPE * shoulder) * (1. - toRidge);
  float dented = shoulder * mix(NEW_WANDER, OLD_WANDER, drAge()) / (DR_EDGE + SHOULDER_WIDTH);
  float rubbed = drRubbed(hit.position, shoulder, wander);
  tilt += drGrainSlope(grain, rubbed);
  vec3 normal = normalize(hit.normal + (wander + .22 * ripple) * dented + face.frame * vec3(tilt, 0));

  DrDiePoint at = DrDiePoint(hit.position, normal, direction, footprint, face, q, fromEdge, grain, rubbed);
  DrSurface surface = drDieBody(at);
  drWearDie(surface, at);
  drApplyMark(surface, at);
  // Specular antialiasing (after Kaplanyan and others, 2016): the normals of a rounded edge in one pixel act as
  // roughness.
  float variance = onEdge * EDGE_SPREAD * min(footprint / DR_EDGE, 1.);
  surface.roughness = min(sqrt(drSquare(surface.roughness) + variance), 1.);
  surface.coatRoughness = min(sqrt(drSquare(surface.coatRoughness) + variance), 1.);
  return surface;
}
