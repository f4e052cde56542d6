// A model cast in metal, under a film of oxide: polished where it stands out, dull and dark in its hollows, and finely pitted.
#include "objects/props/model/normal.glsl"

vec3 albedo(float m, vec3 p, vec3 n) { return COLOR; }

// Not physical: too rough for the fast integrator to trace reflections, in which it would mirror itself unshadowed.
vec4 material(float m) { return vec4(DR_MAX_REFLECTION_ROUGHNESS + .01, .78, 0, 0); }

float relief(float m, vec3 p) { return 0.; }

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float PITS = 40.;  // To a centimetre.
  modelSmooth(surface, hit, footprint);
  float convexity = modelConvexity(hit.position, 4.), mottle = drNoise(hit.position * 6.) - .5;
  float patina = drFalloff(-.22, .02, convexity + .05 * mottle), polish = smoothstep(.03, .3, convexity);
  surface.normal = normalize(surface.normal + .1 * (1. - polish) * modelGrain(hit.position, PITS, footprint));
  surface.albedo *= 1. - .8 * patina;
  surface.roughness = .46 + .2 * patina - .12 * polish + .08 * mottle;
}
