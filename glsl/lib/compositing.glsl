// Rules for colour and alpha that both integrators apply to the radiance that they have found.
#include "lib/math.glsl"

// Not physical: a die that does not count is darkened and greyed, as if a flag kept the lights off it.
vec3 drDimmed(vec3 radiance, float dimming) {
  const float DR_DIMMED_GAIN = .2, DR_DIMMED_SATURATION = .45;
  vec3 dimmed = mix(vec3(drLuminance(radiance)), radiance, DR_DIMMED_SATURATION) * DR_DIMMED_GAIN;
  return mix(radiance, dimmed, dimming);
}

// 1 - alpha of a black shadow that takes this fraction of the light. Video editors blend gamma-encoded colours, so the
// same loss of light takes less alpha.
float drShadowTransparency(float loss) {
  const float DR_MAX_LOSS = .97, DR_ALPHA_GAMMA = .55;
  return pow(1. - clamp(loss, 0., DR_MAX_LOSS), DR_ALPHA_GAMMA);
}

// 1 - alpha of a clear die. Alpha has no colour, so a saturated gem passes less than its best channel.
float drGlassTransparency(vec3 transmittance) {
  return .45 * max(transmittance.r, max(transmittance.g, transmittance.b)) + .35 * drLuminance(transmittance);
}
