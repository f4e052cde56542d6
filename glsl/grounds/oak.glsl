// Dark varnished oak, its grain on a diagonal.
#define DR_GROUND
#define HAS_COAT
#include "grounds/wood.glsl"
#include "grounds/wear.glsl"

vec4 drGroundSketch() { return vec4(.085, .052, .032, PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  mat2 turn = rot(-.62);
  DrWood wood = drWood(turn * p + vec2(3, 1.3), footprint);
  vec2 slope = wood.slope * turn;
  vec3 color = drWoodColor(wood, vec3(34, 26, 19) / 255., vec3(86, 66, 46) / 255., vec3(146, 122, 88) / 255.);
  DrSurface surface = drPlainSurface(color, normalize(vec3(slope.x * 3., 1, slope.y * 3.)), .4);
  surface.f0 = .008;
  surface.cavity = 1. - .3 * wood.pores;
  surface.coat = 1. - .55 * wood.pores;
  surface.coatRoughness = PF(0) * .9 + .2 * wood.pores + .025 * drNoise(p * .9);
  surface.coatNormal = normalize(vec3(slope.x, 1, slope.y));
  drAddWear(surface, p, direction, footprint, 1.);
  return surface;
}
