// Tone curves, from linear light to sRGB.
#include "lib/math.glsl"

// The fraction of all light that the lens scatters as veiling glare, before the curve.
const float DR_VEILING_GLARE = .005;

// After AgX (Sobotka, 2022): the primaries are drawn toward white, so that highlights lose their colour gently, and
// each channel then follows a film's S-curve. The curve is our own, and has more contrast than AgX's.
vec3 drFilmTone(vec3 light) {
  const mat3 INSET = mat3(.8425, .0423, .0424, .0784, .8785, .0784, .0792, .0792, .8791);
  const mat3 OUTSET = mat3(1.1969, -.0529, -.0530, -.0980, 1.1519, -.0980, -.0990, -.0990, 1.1511);
  const float DR_CONTRAST = 1.56, DR_SHOULDER = .23;
  const float DR_WHITE = 1.045;  // Above 1, so that a glint clips, as it does on a sensor.
  vec3 exposed = pow(INSET * light + 1e-6, vec3(DR_CONTRAST));
  return clamp(OUTSET * (DR_WHITE * sqrt(exposed / (exposed + DR_SHOULDER))), 0., 1.);
}

// Khronos PBR Neutral (2024), with its own constants: colours under even light come out as they were given.
vec3 drNeutralTone(vec3 light) {
  const float KNEE = .76, HEADROOM = 1. - KNEE;
  float minimum = min(light.r, min(light.g, light.b));
  light -= minimum < .08 ? minimum - 6.25 * minimum * minimum : .04;
  float peak = max(max(light.r, max(light.g, light.b)), KNEE);
  float newPeak = 1. - HEADROOM * HEADROOM / (peak + HEADROOM - KNEE);
  return drLinearToSrgb(mix(vec3(newPeak), light * newPeak / peak, 1. / (.15 * (peak - newPeak) + 1.)));
}
