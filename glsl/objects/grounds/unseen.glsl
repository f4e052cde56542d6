// The ground of a transparent film: a matte grey that dice mirror and take their bounce light from.

vec4 drGroundCheapMaterial() { return vec4(vec3(.2), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  return drBaseSurface(drGroundCheapMaterial().rgb, vec3(0, 1, 0), PF(0));
}
