// A product photographer's sweep: neutral, satin, and spotless.
#define DR_GROUND

vec4 drGroundSketch() { return vec4(vec3(.74), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  vec3 tooth = drNoiseSlope(rot(.6) * p * 42.) * drResolved(42., footprint);
  return drPlainSurface(drGroundSketch().rgb * (1. + .012 * tooth.x), normalize(vec3(tooth.y * .01, 1, tooth.z * .01)), PF(0));
}
