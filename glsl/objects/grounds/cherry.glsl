// Cherry: close-grained and blotchy, with a thin dark line at the end of each year.
#include "objects/grounds/wood.glsl"

const DrSpecies DR_SPECIES = DrSpecies(
  vec3(.27, .11, .048),
  .42, .65, .14, .19,
  vec2(.17, .011), vec2(.9, .2), .65,
  vec2(.07, .016), -.25);

#include "objects/grounds/boards.glsl"
