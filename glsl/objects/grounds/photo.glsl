// The photograph uTex1, upright and just covering the first shot. Beyond its edges it is mirrored.
#include "objects/grounds/dye.glsl"

vec3 drPhotoColor(vec2 uv, float level) {
  const float PRINT_WHITE = .85;
  vec4 texel = textureLod(uTex1, uv, level);
  return drSrgbToLinear(mix(vec3(1), texel.rgb, texel.a)) * DR_GROUND_COLOR * PRINT_WHITE;
}

vec4 drGroundCheapMaterial() {
  return vec4(drPhotoColor(vec2(.5), DR_MEAN_MIP_LEVEL), PF(0));
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  vec2 size = vec2(textureSize(uTex1, 0));
  float texelsPerCentimetre = min(size.x / DR_PHOTO_VIEW.x, size.y / DR_PHOTO_VIEW.y);
  vec2 uv = .5 + (p - DR_PHOTO_MIDDLE) * texelsPerCentimetre / size;
  vec3 color = drPhotoColor(1. - abs(mod(uv, 2.) - 1.), log2(max(footprint * texelsPerCentimetre, 1.)));
  DrSurface surface = drBaseSurface(color, vec3(0, 1, 0), PF(0));
  surface.f0 = .02;  // The photograph has its own sheen in it.
  return surface;
}
