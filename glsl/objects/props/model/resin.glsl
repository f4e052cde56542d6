// A model printed in translucent resin: waxy where it is thick, clear where it is thin, and ringed by its layers.
#define DR_SEE_THROUGH
#include "objects/props/model/normal.glsl"

vec3 albedo(float m, vec3 p, vec3 n) { return COLOR; }

vec4 material(float m) { return vec4(.2, 0, .6, 0); }

float relief(float m, vec3 p) { return 0.; }

// Not physical: the thickness behind a point is judged from a few steps along the view.
void drDescribeInterior(inout DrSurface surface, float m, vec3 p, vec3 direction) {
  const int STEPS = 6;
  const float STEP = .07, MEAN_FREE_PATH = .22;  // Centimetres.
  surface.refracted = refract(direction, surface.normal, 1. / 1.2);
  float thickness = 0.;
  for (int i = drZero; i < STEPS; i++) {
    float along = STEP * (float(i) + .5);
    thickness += STEP * drFalloff(-STEP, STEP, modelDistance(p + surface.refracted * along));
  }
  float clear = exp(-thickness / MEAN_FREE_PATH);
  surface.transmission = clear * pow(surface.albedo, vec3(.4 + 3. * thickness));
  surface.translucency = .35 * surface.albedo * (1. - clear);
  surface.albedo *= .85 * (1. - clear);
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float LAYERS = 100.;  // To a centimetre.
  modelSmooth(surface, hit, footprint);
  float ridge = drFastSin(hit.position * LAYERS).y * drBandLimit(LAYERS, footprint);
  surface.normal = normalize(surface.normal + vec3(0, .05 * ridge, 0));
}
