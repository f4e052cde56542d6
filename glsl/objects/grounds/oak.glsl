// Oak: bands of large open pores in each spring's wood, and long thin rays.
#include "objects/grounds/wood.glsl"

const DrSpecies DR_SPECIES = DrSpecies(
  vec3(.28, .15, .066),
  .36, .12, .11, .1,
  vec2(.62, .021), vec2(1.15, .07), 1.15,
  vec2(1.5, .02), .3);

#include "objects/grounds/boards.glsl"
