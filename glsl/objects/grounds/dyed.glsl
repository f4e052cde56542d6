// A stage's own ground in the scene's colour.
#include "objects/grounds/desk.glsl"

vec4 drGroundCheapMaterial() { return drDeskCheapMaterial(); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) { return drDeskSurface(p, direction, footprint); }
