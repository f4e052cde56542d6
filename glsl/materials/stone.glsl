// Polished granite: interlocking crystals of the two colours and of black mica, with a few pits.
#include "objects/dice/die.glsl"

vec3 drDieTint() { return mix(DR_COLOR, DR_SECOND_COLOR, .2) * .8; }

DrSurface drDieBody(DrDiePoint at) {
  const float COARSE_FREQUENCY = 11., FINE_FREQUENCY = 26., GRIT_FREQUENCY = 55.;
  const float PALE_ABOVE = .63, MICA_BELOW = .32, MICA_DARKNESS = .88, PIT_ROUGHNESS = .25;
  vec3 p = drPatternSpace(at.position), ragged = p + .03 * drFastSin(p.yzx * 4.3) + .012 * drFastSin(p.zxy * 11.7);
  // Each size of crystal has its own turned grid, so that none lines up with another.
  float coarse = drNoise(drBasis(vec3(.48, .6, .64)) * ragged * COARSE_FREQUENCY);
  float fine = drNoise(drBasis(vec3(-.6, .64, .48)) * ragged * FINE_FREQUENCY);
  float grit = mix(.5, drNoise(p * GRIT_FREQUENCY), drBandLimit(45., at.footprint)), soft = .02 + at.footprint * 4.;
  float pale = smoothstep(PALE_ABOVE - soft, PALE_ABOVE + soft, coarse * .7 + fine * .3);
  float dark = drFalloff(MICA_BELOW - soft, MICA_BELOW + soft, fine * .6 + coarse * .2 + grit * .2);
  vec3 mottled = DR_COLOR * (.55 + .9 * drNoise(p * 2.2) * (.5 + fine));
  vec3 color = mix(mottled, DR_SECOND_COLOR, pale) * (.75 + .5 * grit) * (1. - MICA_DARKNESS * dark);
  DrSurface surface = drPolished(at, min(color, .9));
  surface.roughness += PIT_ROUGHNESS * smoothstep(.72, .85, grit) + .06 * dark;
  return surface;
}
