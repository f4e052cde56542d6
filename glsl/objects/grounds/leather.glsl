// Plain full-grain leather.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"
#include "objects/surfaces/hide.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR, PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  DrSurface surface = drHide(p + drPatternOffset(), DR_GROUND_COLOR, PF(0), footprint);
  surface.albedo = min(surface.albedo, .9);
  return surface;
}
