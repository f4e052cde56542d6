// Polished marble: soft clouds, and veins that are dark in a pale stone and pale in a dark one.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR * .95, PF(0)); }

float drTurbulence(vec2 p) {
  float sum = 0., weight = 1.;
  for (int i = drZero; i < 6; i++) {
    sum += weight * drNoise(p);
    p = rot(.9) * p * 2.2 + 11.;
    weight *= .5;
  }
  return sum;
}

// A vein where `field` crosses 0: a sharp core, and a stain that has spread to one side of it.
float drVein(float field, float width, float footprint) {
  float spread = max(width, footprint * .5);
  return .6 * exp(-abs(field) / spread) * width / spread + .3 * exp(-abs(field) / (field > 0. ? 9. : 3.) / width);
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float CRYSTAL_FREQUENCY = 16., PALE_FROM = .12;
  vec2 q = rot(.5) * drPatternRotation() * p + drPatternOffset();
  float bent = drTurbulence(q * .3), cloud = drTurbulence(q * vec2(.25, .5) + 40.);
  float bold = drVein(drNoise(q * vec2(.05, .21)) + .22 * bent, .016, footprint) * smoothstep(-1.1, .6, cloud);
  float fine = drVein(drNoise(rot(.6) * q * vec2(.17, .5) + 7.) + .3 * cloud, .018, footprint);
  fine *= smoothstep(-.5, .9, bent);
  float crystals = drNoise(rot(1.2) * q * CRYSTAL_FREQUENCY) * drBandLimit(CRYSTAL_FREQUENCY, footprint);
  vec3 stone = DR_GROUND_COLOR;
  vec3 vein = drLuminance(stone) > PALE_FROM ? stone * vec3(.2, .21, .24) : .6 * stone + vec3(.36, .34, .3);
  float veined = drSaturate(bold + .5 * fine + .07 * smoothstep(-.3, 1.2, cloud + .3 * crystals));
  vec3 color = mix(stone * (1. + .02 * crystals), vein, veined);
  DrSurface surface = drBaseSurface(color, vec3(0, 1, 0), PF(0) + .05 * veined);
  surface.wrap = .15;
  return surface;
}
