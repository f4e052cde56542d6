// Oiled hardwood, with rings that run through the die and show as end grain on some faces.
#include "objects/dice/die.glsl"

vec3 drDieTint() { return mix(DR_COLOR, DR_SECOND_COLOR, .35); }

DrSurface drDieBody(DrDiePoint at) {
  const float RING_FREQUENCY = 7.5, RING_WOBBLE = 1.5;
  const vec3 FIBRE_FREQUENCY = vec3(2.5, 45, 45), PORE_FREQUENCY = vec3(8, 125, 125);
  const float PORE_DARKNESS = .55, PORE_ROUGHNESS = .2, PORE_SHADE = .3;
  vec3 p = drPatternSpace(at.position);
  vec3 fromHeart = p - DR_PATTERN_SEED * 40. + vec3(0, 1.5, DR_PATTERN_SEED.z * 2. - 1.);
  float years = length(fromHeart.yz) * RING_FREQUENCY + RING_WOBBLE * drNoise(p * vec3(.5, 1.6, 1.6));
  years += .5 * drFastSin(vec3(years * .17)).x;  // Good years and lean ones.
  float ring = fract(years);
  float late = smoothstep(.2, .9, ring) * drFalloff(.9, 1., ring) * (.45 + .55 * drRandom(vec3(floor(years), 1, 2)).x);
  float fibre = mix(.5, drNoise(p * FIBRE_FREQUENCY), drBandLimit(45., at.footprint));
  float pore = smoothstep(.55, .9, drNoise(p * PORE_FREQUENCY)) * (.4 + .6 * late) * drBandLimit(125., at.footprint);
  vec3 color = mix(DR_COLOR, DR_SECOND_COLOR, drSaturate(.8 * late + .7 * (fibre - .3) + .12 * at.grain.dust));
  color *= 1. - PORE_DARKNESS * pore;
  DrSurface surface = drBaseSurface(color, at.normal, DR_ROUGHNESS + PORE_ROUGHNESS * pore + .08 * fibre);
  surface.cavity = 1. - PORE_SHADE * pore;
  return surface;
}
