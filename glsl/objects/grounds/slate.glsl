// Riven slate: rough at every size, with thin beds that have split off in ragged steps, and specks of mica.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR, PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const int OCTAVES = 7;
  const float BEDS = 6., STEP_WIDTH = .028, STEP_SLOPE = .45, FINER = 2.25;
  const vec2 STRETCH = vec2(.11, .3);
  vec2 q = drPatternRotation() * p + drPatternOffset();

  // The height of the split, and its gradient. It is drawn out along the cleavage, and less so in the small.
  vec3 height = vec3(0);
  vec2 frequency = STRETCH, rough = vec2(0);
  float weight = 1., mottle = 0.;
  for (int i = drZero; i < OCTAVES; i++) {
    mat2 turn = rot(.35 * sin(float(i) * 2.4));
    vec3 octave = drNoiseGradient(turn * q * frequency + float(i) * 13.) * drBandLimit(frequency.y, footprint);
    vec2 gradient = (octave.yz * frequency) * turn;
    height += weight * vec3(octave.x, gradient);
    rough += gradient / frequency.y;
    mottle += octave.x;
    frequency *= vec2(FINER * 1.1, FINER);
    weight *= .43;
  }
  vec4 cloud = drSpeckle(q, .45, footprint), scuff = drSpeckle(q + .4 * cloud.zw, 2.7, footprint);
  vec4 tooth = drSpeckle(q, 27., footprint), mica = drSpeckle(q, 63., footprint);
  float level = height.x * BEDS, steepness = max(length(height.yz) * BEDS, .05), bed = floor(level + .5);
  float spread = max(STEP_WIDTH, footprint), strength = smoothstep(-.2, .7, drNoise(q * .7 + bed * 9.) + .3 * scuff.x);
  float riser = drFalloff(0., spread, abs(level - bed) / steepness) * STEP_WIDTH / spread * strength;
  float sparkle = smoothstep(.72, .95, mica.x + .15 * tooth.w);
  float dusty = smoothstep(.3, 1.5, cloud.y + .6 * scuff.y + .25 * mottle + .4 * tooth.y);

  vec2 slope = normalize(height.yz + 1e-5) * riser * STEP_SLOPE + .04 * rough * (1. + .5 * cloud.z);
  slope += .08 * tooth.xy + (.1 + .3 * sparkle) * mica.zw;
  float tone = .08 * mottle + .12 * cloud.x + .08 * scuff.z + .14 * tooth.z + .2 * mica.y + .3 * riser + .45 * dusty
    - .05;
  vec3 color = DR_GROUND_COLOR * exp(tone + (cloud.w + .6 * scuff.w) * vec3(.06, .01, -.07));
  float roughness = PF(0) + .04 * cloud.x + .15 * riser + .12 * dusty - .25 * sparkle;
  DrSurface surface = drBaseSurface(min(color, .9), drNormalOf(slope * drPatternRotation()), roughness);
  surface.f0 = .035 + .08 * sparkle;
  return surface;
}
