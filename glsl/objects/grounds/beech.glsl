// Beech: pale and even, and flecked all over with rays.
#include "objects/grounds/wood.glsl"

const DrSpecies DR_SPECIES = DrSpecies(
  vec3(.43, .275, .15),
  .4, .25, .06, .07,
  vec2(.12, .009), vec2(.6, .3), .3,
  vec2(.27, .027), .62);

#include "objects/grounds/boards.glsl"
