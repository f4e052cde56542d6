// A model in matte spray primer. Less of the spray reaches its hollows and its underside, and handling pales its edges.
#include "objects/props/model/normal.glsl"

vec3 albedo(float m, vec3 p, vec3 n) { return COLOR; }

vec4 material(float m) { return vec4(.62, 0, 0, 0); }

float relief(float m, vec3 p) { return 0.; }

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float GRAIN = 90.;  // Droplets to a centimetre.
  modelSmooth(surface, hit, footprint);
  float convexity = modelConvexity(hit.position, 3.);
  surface.normal = normalize(surface.normal + .16 * modelGrain(hit.position, GRAIN, footprint));
  surface.albedo *= 1. - .6 * drFalloff(-.3, 0., convexity) + .25 * smoothstep(.05, .5, convexity);
  surface.albedo *= .9 + .1 * hit.normal.y;
}
