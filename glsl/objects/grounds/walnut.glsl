// Walnut: chocolate with bands of pigment, and short pores all through the year.
#include "objects/grounds/wood.glsl"

const DrSpecies DR_SPECIES = DrSpecies(
  vec3(.125, .066, .037),
  .45, .85, .27, .17,
  vec2(.3, .016), vec2(.65, .3), 1.1,
  vec2(.06, .012), -.2);

#include "objects/grounds/boards.glsl"
