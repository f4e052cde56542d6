// Opaque plastic: polished, a little waxy and faintly clouded.
#define DR_MEAN_FREE_PATH .28
#include "objects/dice/die.glsl"

vec3 drDieTint() { return DR_COLOR; }

DrSurface drDieBody(DrDiePoint at) {
  const float CLOUDING = .3, WRAP = .15;
  float cloud = drNoise(drPatternSpace(at.position) * vec3(1.2, 5, 2));
  DrSurface surface = drPolished(at, mix(DR_COLOR, DR_SECOND_COLOR, CLOUDING * cloud * cloud));
  surface.wrap = WRAP;
  surface.translucency = DR_COLOR * DR_COLOR;
  return surface;
}
