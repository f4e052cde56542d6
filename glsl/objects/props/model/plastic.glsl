// A model moulded in satin polystyrene, which light gets a little way into.
#include "objects/props/model/normal.glsl"

vec3 albedo(float m, vec3 p, vec3 n) { return COLOR; }

vec4 material(float m) { return vec4(.3, 0, .12, 0); }

float relief(float m, vec3 p) { return 0.; }

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  modelSmooth(surface, hit, footprint);
  surface.cavity = 1. - .45 * drFalloff(-.3, 0., modelConvexity(hit.position, 3.));
  surface.roughness += .1 * (drNoise(hit.position * 3.) - .5);
}
