// Mica flakes under clear resin. They lie along the resin's flow, so the sheen forms soft folds.
#define HAS_COAT
#include "objects/dice/die.glsl"

vec3 drDieTint() { return DR_COLOR * .8; }

DrSurface drDieBody(DrDiePoint at) {
  const float FLAKE_DEPTH = .12, FLAKE_TILT = .27, FLAKE_ROUGHNESS = .52, FLAKE_METALNESS = .42;
  const float PATTERN_SCALE = 1.5, IRIDESCENCE = .07, WRAP = .2;
  vec3 within = at.position + refract(at.direction, at.normal, 1. / DR_RESIN_INDEX) * FLAKE_DEPTH;
  vec3 stirred = drDomainWarp(drPatternSpace(within) * PATTERN_SCALE);
  vec3 flow = drFastSin(stirred * .7) + .45 * drFastSin(stirred.yzx * 2.3)
    + .2 * drFastSin(stirred.zxy * 6.1) * drBandLimit(25., at.footprint);
  vec3 flakes = normalize(at.normal + FLAKE_TILT * flow);
  float facing = drSaturate(-dot(flakes, at.direction));
  // The flakes' thin film shifts the colour with the angle.
  vec3 film = 1. + IRIDESCENCE * drFastSin(facing * 1.3 + vec3(0, .3, .6));
  vec3 color = mix(DR_SECOND_COLOR, DR_COLOR, smoothstep(.05, .75, facing)) * film;
  DrSurface surface = drBaseSurface(min(color, .95), flakes, FLAKE_ROUGHNESS);
  surface.metalness = FLAKE_METALNESS;
  surface.wrap = WRAP;
  surface.coat = 1.;
  surface.coatRoughness = DR_ROUGHNESS;
  surface.coatNormal = at.normal;
  return surface;
}
