// Plastic: polished, faintly clouded, and a little translucent, like wax.
#define DR_MEAN_FREE_PATH .32
#include "objects/dice/die.glsl"

vec3 drDieTint() { return DR_COLOR; }

DrSurface drDieBody(DrDiePoint at) {
  const float CLOUDING = .3, WRAP = .15, BLEED_WIDTH = .05, BLEED = .22;
  float cloud = drNoise(drPatternSpace(at.position) * vec3(1.2, 5, 2));
  vec3 color = mix(DR_COLOR, DR_SECOND_COLOR, CLOUDING * cloud * cloud);
  // Light spreads under the surface, so dark paint takes some from the plastic beside it.
  color *= 1. - BLEED * drNearMark(at, BLEED_WIDTH) * max(color - DR_INK, 0.);
  DrSurface surface = drPolished(at, color);
  surface.wrap = WRAP;
  surface.translucency = DR_COLOR * DR_COLOR * DR_COLOR / max(max(DR_COLOR.r, max(DR_COLOR.g, DR_COLOR.b)), 1e-3);
  return surface;
}
