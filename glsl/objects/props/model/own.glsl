// A glTF model in its own materials, which COLOR tints.
#include "objects/props/model/normal.glsl"

vec3 albedo(float m, vec3 p, vec3 n) {
  const float BLUR = .004;  // In repeats of the map. This colour serves only bounces.
  ModelPoint point = modelPointAt(p, 1);
  return COLOR * drLinearToSrgb(modelColor(point, modelUv(point, modelVertexRows(point, 1)), BLUR));
}

vec4 material(float m) { return vec4(MODEL_ROUGHNESS, 0, 0, 0); }

float relief(float m, vec3 p) { return 0.; }

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float MIN_ROUGHNESS = .04;  // A perfect mirror's highlights would alias.
  DrSurface own = modelSmooth(surface, hit, footprint);
  surface.albedo = own.albedo * drSrgbToLinear(COLOR);
  surface.roughness = max(own.roughness, MIN_ROUGHNESS);
  surface.metalness = own.metalness;
}
