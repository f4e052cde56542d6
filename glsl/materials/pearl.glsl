// Mica flakes under clear resin. They lie along the resin's flow, so the sheen forms soft folds.
#define HAS_COAT
#include "objects/dice/mica.glsl"

vec3 drDieTint() { return DR_COLOR * .8; }

DrSurface drDieBody(DrDiePoint at) {
  const float FLAKE_DEPTH = .12, FLAKE_TILT = .14, FLAKE_ROUGHNESS = .52, FLAKE_METALNESS = .18;
  const float PATTERN_SCALE = 1.3, IRIDESCENCE = .06, SPARKLE = .25, WRAP = .2;
  vec3 within = at.position + refract(at.direction, at.normal, 1. / DR_RESIN_INDEX) * FLAKE_DEPTH;
  DrMica mica = drMicaAt(drPatternSpace(within) * PATTERN_SCALE, at.footprint);
  vec3 flakes = normalize(at.normal + FLAKE_TILT * mica.tilt);
  float sheen = drMicaSheen(mica, at, 2.6);
  // The flakes' thin film shifts the colour with the angle.
  vec3 film = 1. + IRIDESCENCE * drFastSin(sheen * .9 + vec3(0, .3, .6)) + SPARKLE * sheen * drMicaSparkle(at);
  vec3 color = mix(DR_SECOND_COLOR, DR_COLOR, smoothstep(0., .8, sheen)) * film;
  DrSurface surface = drBaseSurface(min(color, .95), flakes, FLAKE_ROUGHNESS);
  surface.metalness = FLAKE_METALNESS;
  surface.wrap = WRAP;
  surface.coat = 1.;
  surface.coatRoughness = DR_ROUGHNESS;
  surface.coatNormal = at.normal;
  return surface;
}
