// Draws a die: a rounded convex solid, found by Newton's method from where the ray enters the sharp one.
#include "objects/dice/wear.glsl"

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
  const float DOME_SLOPE = .085, DOME_RIM_SLOPE = .06;
  const float RIPPLE_FREQUENCY = 2.6, RIPPLE_SLOPE = .006, DENT_SLOPE = .03;
  const float FLAT_COSINE = .9999, EDGE_COSINE = .995;  // Between the normal and its face's.
  const float SMUDGE_FREQUENCY = 9.;
  const vec2 SCUFF_FREQUENCY = vec2(2.5, 110);
  const float SCUFF_ROUGHNESS = .16, SCUFF_PALENESS = .14, EDGE_PALENESS = .22, EDGE_SPREAD = .24;

  DrFace face = drFaceOver(hit.position);
  vec2 q = (hit.position * face.frame).xy;
  float fromEdge = max(drFromEdge(face, hit.position), 0.);

  // Tumbling domes the faces a little, so that a light's edge slides across one instead of flashing it.
  vec2 dome = q / (DR_FACE_RADIUS * DR_SIZE);
  vec3 ripple = drNoiseGradient(q * RIPPLE_FREQUENCY + face.index * 7. + DR_PATTERN_SEED.xy * 90.);
  float onEdge = drFalloff(EDGE_COSINE, FLAT_COSINE, dot(hit.normal, face.frame[2]));
  vec3 dents = drFastSin(hit.position * 1.7 + drFastSin(hit.position.zxy * 3.1) * .3 + DR_PATTERN_SEED) * onEdge
    * DENT_SLOPE;
  vec2 tilt = dome * (DOME_SLOPE + DOME_RIM_SLOPE * dot(dome, dome)) + ripple.yz * RIPPLE_SLOPE;
  vec3 normal = normalize(hit.normal + dents + face.frame * vec3(tilt, 0));

  DrDiePoint at = DrDiePoint(hit.position, normal, direction, footprint, face, q, fromEdge);
  DrSurface surface = drDieBody(at);
  // Handling leaves smudges and hairline scuffs, and frosts the edges a little.
  float smudge = drNoise(hit.position * SMUDGE_FREQUENCY + DR_PATTERN_SEED * 50.);
  vec2 skewed = vec2(q.x + q.y * ripple.x * .3, q.y - q.x * .6);
  float scuff = smoothstep(.8, .98, drNoise(skewed * SCUFF_FREQUENCY + face.index * 31.))
    * drSaturate(ripple.x * 2.) * drBandLimit(90., footprint);
  surface.roughness = surface.roughness * (.7 + .2 * ripple.x + .6 * smudge) + SCUFF_ROUGHNESS * scuff;
  float frost = onEdge * EDGE_PALENESS * drSaturate(1.3 - DR_EDGE * 9.) * (.4 + smudge);  // Sharp edges wear most.
  surface.albedo = mix(surface.albedo, sqrt(surface.albedo) * .8 + .04, scuff * SCUFF_PALENESS + frost);
  drWearDie(surface, at, onEdge, smudge);
  // Specular antialiasing (after Kaplanyan and others, 2016): the normals of a rounded edge in one pixel act as
  // roughness.
  float variance = onEdge * EDGE_SPREAD * min(footprint / DR_EDGE, 1.);
  surface.roughness = min(sqrt(drSquare(surface.roughness) + variance), 1.);
  drApplyMark(surface, face, q, direction, footprint);
  return surface;
}
