// Dark varnished oak, glued up from boards.
#define HAS_COAT
#include "objects/grounds/wood.glsl"
#include "objects/grounds/wear.glsl"

vec4 drGroundCheapMaterial() { return vec4(vec3(.083, .047, .027) * drStainTint(), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const vec3 DARK = vec3(34, 24, 18) / 255., MIDDLE = vec3(84, 60, 41) / 255., PALE = vec3(143, 110, 77) / 255.;
  const float BUMP = 3., WOOD_ROUGHNESS = .46;
  const float WOOD_F0 = .015;  // Low, because varnish and wood have nearly the same refractive index.
  const float PORE_SHADE = .3, PORE_BARENESS = .55, PORE_ROUGHNESS = .16;
  const float BOARD_WIDTH = 13., BOARD_CONTRAST = .11, JOINT_WIDTH = .02;
  mat2 turn = drPatternRotation();
  vec2 q = turn * p + drPatternOffset();
  vec4 board = drRandom(vec3(floor(q.y / BOARD_WIDTH), 5, 5));
  DrWood wood = drWood(q + board.xy * 60., footprint);
  float fromJoint = (.5 - abs(fract(q.y / BOARD_WIDTH) - .5)) * BOARD_WIDTH, spread = max(JOINT_WIDTH, footprint);
  wood.tone += (board.z - .5) * BOARD_CONTRAST - .35 * drSaturate(1. - fromJoint / spread) * JOINT_WIDTH / spread;
  vec2 slope = wood.slope * turn;
  vec3 color = drWoodColor(wood, DARK, MIDDLE, PALE) * drStainTint();
  DrSurface surface = drBaseSurface(color, normalize(vec3(slope.x * BUMP, 1, slope.y * BUMP)), WOOD_ROUGHNESS);
  surface.f0 = WOOD_F0;
  surface.cavity = 1. - PORE_SHADE * wood.pores;
  surface.coat = 1. - PORE_BARENESS * wood.pores;
  surface.coatRoughness = PF(0) + PORE_ROUGHNESS * wood.pores + .025 * drNoise(p * .9);
  surface.coatNormal = normalize(vec3(slope.x, 1, slope.y));
  drAddWear(surface, p, direction, footprint, 1.);
  return surface;
}
