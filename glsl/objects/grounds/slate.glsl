// Riven slate: thin beds that have split off in ragged steps, with a fine tooth and a dull sheen.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR, PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float BEDS = 4.5, STEP_WIDTH = .03, STEP_SLOPE = .42, STEP_PALENESS = .35;
  const float TOOTH_FREQUENCY = 30., TOOTH_SLOPE = .05;
  const vec2 STRETCH = vec2(.11, .24);
  vec2 q = drPatternRotation() * p + drPatternOffset();

  // The height of the split, and its gradient.
  vec3 height = vec3(0);
  mat2 frame = mat2(STRETCH.x, 0, 0, STRETCH.y);
  float weight = 1.;
  for (int i = drZero; i < 6; i++) {
    vec3 octave = drNoiseGradient(frame * q + float(i) * 13.);
    height += weight * vec3(octave.x, octave.yz * frame);
    frame = rot(.6) * frame * 2.4;
    weight *= .4;
  }
  float level = height.x * BEDS, steepness = max(length(height.yz) * BEDS, .05);
  float spread = max(STEP_WIDTH, footprint), bed = floor(level + .5);
  float strength = smoothstep(-.5, .7, drNoise(q * .5 + bed * 9.));
  float riser = drFalloff(0., spread, abs(level - bed) / steepness) * STEP_WIDTH / spread * strength;

  vec3 tooth = drNoiseGradient(rot(.9) * q * TOOTH_FREQUENCY) * drBandLimit(TOOTH_FREQUENCY, footprint);
  vec3 ripple = drNoiseGradient(rot(.2) * q * vec2(3.5, 9)) * drBandLimit(9., footprint);
  float shade = drRandom(vec3(floor(level), 3, 3)).x - .5, cloud = drNoise(q * vec2(.3, .7) + 5.);
  vec2 slope = normalize(height.yz + 1e-5) * riser * STEP_SLOPE + .07 * height.yz + .03 * ripple.yz * vec2(.4, 1);
  slope = (slope + TOOTH_SLOPE * tooth.yz) * drPatternRotation();
  float tone = 1. + .16 * shade * strength + .16 * cloud + .07 * ripple.x + .14 * tooth.x + STEP_PALENESS * riser;
  float roughness = PF(0) + .05 * shade + .04 * cloud + .2 * riser;
  DrSurface surface = drBaseSurface(DR_GROUND_COLOR * tone, normalize(vec3(slope.x, 1, slope.y)), roughness);
  surface.f0 = .03;
  return surface;
}
