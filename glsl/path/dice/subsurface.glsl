// Subsurface scattering in a translucent die. Not physical: in place of a random walk, light comes out where the
// surface is nearest to one point inside. So it bleeds round edges, and what has gone farthest is most deeply coloured.
#include "path/lib/sampler.glsl"

struct DrSubsurfaceExit {
  vec3 position;
  vec3 normal;
  vec3 tint;  // Its mean is 1.
};

DrSubsurfaceExit drSampleSubsurface(DrHit hit, vec3 translucency, float uDepth, vec2 u) {
  const float DEEP_FRACTION = .7;  // The rest comes out where it went in.
  const float MIN_RELATIVE_PATH = .45;  // A channel's mean free path, as a fraction of the longest.
  float strongest = max(translucency.r, max(translucency.g, translucency.b));
  bool isDeep = uDepth < DEEP_FRACTION && strongest > 0.;
  // In mean free paths. Each colour has its own exponential distribution, of which the widest is sampled.
  float pathLength = isDeep ? -log(1. - uDepth / DEEP_FRACTION) : 0.;
  vec3 rate = 1. / max(sqrt(translucency / max(strongest, 1e-9)), MIN_RELATIVE_PATH);
  vec3 inward = drBasis(-hit.normal) * vec3(drSampleDisc(vec2(1. - u.x * u.x, u.y)), u.x);
  vec3 p = hit.position + inward * pathLength * DR_MEAN_FREE_PATH, outward = drFaceOver(p).frame[2];
  vec2 span = drSolidInterval(p, outward);
  p += span.x < 0. && span.y > 0. ? outward * span.y : vec3(0);
  vec4 nearest = drSolidDistance(p);
  vec3 tint = isDeep ? rate * exp(pathLength * (1. - rate)) : vec3(1);
  return DrSubsurfaceExit(p - nearest.xyz * nearest.w, nearest.xyz, tint);
}
