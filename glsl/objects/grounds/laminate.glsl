// An office desk: a print of pale wood, under melamine with a pebbled emboss that does not follow the grain.
#include "objects/grounds/wood.glsl"
#include "objects/grounds/wear.glsl"

const DrSpecies DR_SPECIES = DrSpecies(
  vec3(.42, .33, .225),
  .45, .24, .07, .06,
  vec2(.3, .013), vec2(.8, .15), .45,
  vec2(.22, .022), .35);

// From birch to beech. It is never paler than birch, on which a caption only just reads.
vec3 drLaminateStain() { return exp2((PF(3) - 1.) * vec3(-.04, .08, .2) + (PF(4) - 1.) * .06); }

vec4 drGroundCheapMaterial() { return vec4(DR_SPECIES.color * drLaminateStain(), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float WIDTH = 9., EMBOSS_FREQUENCY = 33., EMBOSS_SLOPE = .07, WEAR = .25;
  vec2 q = drPatternRotation() * p + drPatternOffset();
  vec4 board = drRandom(vec3(floor(q.y / WIDTH), 5, 5)), emboss = drSpeckle(p, EMBOSS_FREQUENCY, footprint);
  DrWood wood = drWood(DR_SPECIES, vec2(q.x, (fract(q.y / WIDTH) - .5) * WIDTH), board, vec3(0, -1, 0), footprint);
  vec3 color = wood.color * drLaminateStain() * (.95 + .1 * board.z);
  DrSurface surface = drBaseSurface(color, drNormalOf(emboss.xy * EMBOSS_SLOPE), PF(0) + .05 * emboss.z);
  drAddWear(surface, p, footprint, WEAR);
  return surface;
}
