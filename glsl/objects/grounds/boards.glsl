// A desk top glued up from boards of DR_SPECIES, under a satin varnish that has sunk into the pores.
#include "objects/grounds/wood.glsl"
#include "objects/grounds/wear.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_SPECIES.color * drStainTint(), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float WIDTH = 13., BOARD_CONTRAST = .3, HALF_JOINT = .004, PORE_ROUGHNESS = .2, WEAR = .7;
  const float SATIN_F0 = .028;  // A matting agent scatters the rest.
  mat2 turn = drPatternRotation();
  vec2 q = turn * p + drPatternOffset();
  vec4 board = drRandom(vec3(floor(q.y / WIDTH), 5, 5));
  q.y = (fract(q.y / WIDTH) - .5) * WIDTH;
  DrWood wood = drWood(DR_SPECIES, q, board, direction, footprint);
  float joint = drLine(WIDTH * .5 - abs(q.y), HALF_JOINT, footprint);
  vec3 color = wood.color * drStainTint() * (1. + (board.z - .5) * BOARD_CONTRAST - .5 * joint);
  float roughness = PF(0) + PORE_ROUGHNESS * wood.pores + .02 * wood.fibres.x + .02 * wood.early;
  DrSurface surface = drBaseSurface(color, drNormalOf(wood.slope * turn), roughness);
  surface.f0 = SATIN_F0 * (1. - .6 * wood.pores);
  drAddWear(surface, p, footprint, WEAR);
  return surface;
}
