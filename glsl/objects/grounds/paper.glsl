// Heavy cold-pressed paper: a felted tooth, cloudy pulp and a few stray fibres.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/wear.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR, PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float TOOTH_FREQUENCY = 6.5, TOOTH_SLOPE = .15, FELT_FREQUENCY = 17., FELT_SLOPE = .12, GRAIN_FREQUENCY = 48.;
  const float FIBRE_WIDTH = .005, FIBRE_SHADE = .4;
  vec2 q = p + drPatternOffset();
  vec3 felt = drNoiseGradient(rot(1.9) * q * FELT_FREQUENCY) * drBandLimit(FELT_FREQUENCY, footprint);
  vec3 tooth = drNoiseGradient(rot(.5) * q * TOOTH_FREQUENCY + .12 * felt.yz) * drBandLimit(TOOTH_FREQUENCY, footprint);
  float grain = drNoise(rot(1.1) * q * GRAIN_FREQUENCY) * drBandLimit(GRAIN_FREQUENCY, footprint);
  float fibres = drStroke(q, 3., .8, .3, 1., FIBRE_WIDTH, footprint).cover
    + .6 * drStroke(q, 7., .37, .3, .7, FIBRE_WIDTH, footprint).cover;
  vec2 slope = tooth.yz * rot(.5) * TOOTH_SLOPE + felt.yz * rot(1.9) * FELT_SLOPE + .015 * drNoiseGradient(q * .3).yz;
  float tone = 1. + .025 * drNoise(q * 1.3) + .035 * tooth.x + .03 * felt.x + .05 * grain - FIBRE_SHADE * fibres;
  DrSurface surface = drBaseSurface(DR_GROUND_COLOR * tone, normalize(vec3(slope.x, 1, slope.y)), PF(0));
  surface.f0 = .015;
  return surface;
}
