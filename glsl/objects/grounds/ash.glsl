// Ash: pale, with bold arches of open pores.
#include "objects/grounds/wood.glsl"

const DrSpecies DR_SPECIES = DrSpecies(
  vec3(.45, .3, .165),
  .55, .1, .08, .07,
  vec2(.45, .018), vec2(1.35, .02), .95,
  vec2(.06, .012), .12);

#include "objects/grounds/boards.glsl"
