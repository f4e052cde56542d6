// Heavy cold-pressed paper, with a slight cockle.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"
#include "objects/surfaces/paper.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR, PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float COCKLE_FREQUENCY = .3, COCKLE_SLOPE = .02;
  vec2 q = p + drPatternOffset();
  DrSurface surface = drBaseSurface(DR_GROUND_COLOR, drNormalOf(COCKLE_SLOPE * drNoise4(q * COCKLE_FREQUENCY).xy),
    PF(0));
  drAddPaper(surface, q, footprint, 1.);
  return surface;
}
