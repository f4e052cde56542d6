// The source of the bloom: a little of all light as veiling glare, and a warm halation from what is bright.
#include "post/tone.glsl"

uniform sampler2D drPicture;
uniform float drDivisor;
uniform float drExposure;

out vec4 drBloomOut;

void main() {
  const vec3 DR_HALATION = vec3(.026, .016, .009);
  const float DR_THRESHOLD = .7, DR_MAX_EXCESS = 5.;  // The limit keeps one glint from flooding the picture.
  vec2 texel = 1. / vec2(textureSize(drPicture, 0));
  vec3 sum = vec3(0);
  for (int i = 0; i < 9; i++) {
    vec2 offset = vec2(i % 3 - 1, i / 3 - 1) / 3.;
    vec3 light = textureLod(drPicture, (gl_FragCoord.xy + offset) * drDivisor * texel, 0.).rgb * drExposure;
    sum += light * DR_VEILING_GLARE + DR_HALATION * clamp(drLuminance(light) - DR_THRESHOLD, 0., DR_MAX_EXCESS);
  }
  drBloomOut = vec4(sum / 9., 1);
}
