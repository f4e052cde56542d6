// Polished granite: interlocking crystals of the two colours and of black mica, with a few pits.
#include "objects/dice/die.glsl"

vec3 drDieTint() { return mix(DR_COLOR, DR_SECOND_COLOR, .2) * .8; }

// One size of crystal: a random colour, and how it flashes as its cleavage turns to the eye.
vec4 drCrystalAt(vec3 p, vec3 direction) {
  vec4 random = drRandom(floor(p));
  return vec4(random.xyw, drSquare(drSquare(dot(normalize(random.xyz - .5), direction))));
}

DrSurface drDieBody(DrDiePoint at) {
  const float COARSE_FREQUENCY = 9., FINE_FREQUENCY = 27.;
  const float PALE_FRACTION = .2, MICA_FRACTION = .2, MICA_DARKNESS = .85, FLASH = .9, PIT_ROUGHNESS = .3;
  vec3 p = drPatternSpace(at.position);
  vec3 ragged = p + .05 * drFastSin(p.yzx * 3.1 + .3 * drFastSin(p.zxy * 1.9))
    + .014 * drFastSin(p.zxy * 11.7 + p * 5.);
  // Each size has its own turned grid, so that none lines up with another. The fine ones eat into the coarse.
  vec4 fine = drCrystalAt(drBasis(vec3(-.6, .64, .48)) * ragged * FINE_FREQUENCY, at.direction);
  vec4 coarse = drCrystalAt(drBasis(vec3(.48, .6, .64)) * ragged * COARSE_FREQUENCY + .45 * fine.xyz, at.direction);
  float sharp = drResolved(FINE_FREQUENCY, at.footprint);
  float dark = mix(MICA_FRACTION, step(.65 * fine.x + .35 * coarse.y, MICA_FRACTION * 1.5), sharp);
  vec3 crystal = coarse.z < PALE_FRACTION ? DR_SECOND_COLOR * (.7 + .7 * coarse.x) : DR_COLOR * (.35 + .8 * coarse.x);
  crystal = mix(drDieTint(), crystal + FLASH * coarse.w * DR_COLOR, drResolved(COARSE_FREQUENCY * 1.5, at.footprint));
  float cloudy = 1. + .5 * (fine.y - .5) * sharp + .3 * at.grain.dust + .2 * at.grain.speckle;
  DrSurface surface = drPolished(at, min(crystal * cloudy * (1. - MICA_DARKNESS * dark), .9));
  surface.roughness += PIT_ROUGHNESS * at.grain.pit + .06 * dark;
  return surface;
}
