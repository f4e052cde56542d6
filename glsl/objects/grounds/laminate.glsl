// An office desk: pale birch-effect laminate with an embossed satin finish.
#include "objects/grounds/wood.glsl"
#include "objects/grounds/wear.glsl"

// From birch to beech. It is never paler than birch, on which a caption only just reads.
vec3 drLaminateStain() { return exp2((PF(3) - 1.) * vec3(-.04, .1, .27) + (PF(4) - 1.) * .08); }

vec4 drGroundCheapMaterial() { return vec4(vec3(.4, .33, .24) * drLaminateStain(), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const vec3 DARK = vec3(140, 118, 94) / 255., MIDDLE = vec3(174, 157, 134) / 255., PALE = vec3(200, 188, 168) / 255.;
  const float GRAIN_SCALE = .8, PORES = .3, WEAR = .5;
  const float EMBOSS_FREQUENCY = 34., EMBOSS_SLOPE = .012;
  DrWood wood = drWood(drPatternRotation() * p * GRAIN_SCALE + drPatternOffset(), footprint * GRAIN_SCALE);
  wood.pores *= PORES;
  vec3 color = drWoodColor(wood, DARK, MIDDLE, PALE) * drLaminateStain();
  vec2 emboss = drNoiseGradient(p * EMBOSS_FREQUENCY).yz * EMBOSS_SLOPE * drBandLimit(EMBOSS_FREQUENCY, footprint);
  DrSurface surface = drBaseSurface(color, normalize(vec3(emboss.x, 1, emboss.y)), PF(0));
  drAddWear(surface, p, direction, footprint, WEAR);
  return surface;
}
