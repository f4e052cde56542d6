// Cast metal: pitted, with a dark patina in the pits, and burnished where it is handled.
#include "objects/dice/die.glsl"

vec3 drDieTint() { return DR_COLOR * .6; }

DrSurface drDieBody(DrDiePoint at) {
  const float BURNISHED_WIDTH = .13, WAVINESS = .008, NEW_TOOTH = .03, OLD_TOOTH = .08;
  const float PATINA_ROUGHNESS = .16;
  DrGrain grain = at.grain;
  float age = drAge();
  float burnished = max(drFalloff(.01, BURNISHED_WIDTH * (1. + .5 * grain.blotch), at.fromEdge) * .8, at.rubbed);
  float hollow = .3 * grain.blotch + .3 * grain.mottle + .45 * grain.speckle + .5 * grain.dust;
  float patina = drSaturate(.3 + .55 * age + hollow * (.45 + .8 * age)) * (1. - burnished);
  float pit = grain.pit * (1. - .7 * burnished);
  vec2 tilt = grain.waviness * WAVINESS + grain.tooth * mix(NEW_TOOTH, OLD_TOOTH, age) * (1. - .6 * burnished);
  vec3 color = mix(DR_COLOR, DR_SECOND_COLOR, patina) * mix(vec3(1), DR_SECOND_COLOR, pit * (.6 + .4 * age));
  float roughness = DR_ROUGHNESS * (1.1 - .35 * burnished) + PATINA_ROUGHNESS * (patina + pit);
  DrSurface surface = drBaseSurface(color, normalize(at.normal + at.face.frame * vec3(tilt, 0)), roughness);
  surface.metalness = 1.;
  return surface;
}
