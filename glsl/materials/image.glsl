// The picture uTex1 printed on every face under a clear coat, centred, and large enough to cover the face.
#include "objects/dice/die.glsl"

vec3 drDieTint() {
  vec4 mean = textureLod(uTex1, vec2(.5), DR_MEAN_MIP_LEVEL);
  return mix(DR_COLOR, drSrgbToLinear(mean.rgb), mean.a);
}

DrSurface drDieBody(DrDiePoint at) {
  vec2 size = vec2(textureSize(uTex1, 0));
  float texelsPerCentimetre = min(size.x, size.y) / (2. * DR_FACE_EXTENT * DR_SIZE);
  vec2 uv = .5 + vec2(1, -1) * at.onFace * texelsPerCentimetre / size;
  vec4 print = textureLod(uTex1, uv, log2(max(at.footprint * texelsPerCentimetre, 1.)));
  return drPolished(at, mix(DR_COLOR, drSrgbToLinear(print.rgb) * DR_PRINT_WHITE, print.a));
}
