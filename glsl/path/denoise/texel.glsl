// What the denoiser keeps for a pixel. Radiance is demodulated, so that paint and pores are never filtered.
#include "lib/math.glsl"

uniform sampler2D drDemodulationAlbedo;
uniform sampler2D drRadianceIn;
uniform sampler2D drGuideIn;

struct DrTexel {
  vec4 radiance;  // Alpha is the fraction that a shadow catcher loses.
  float variance;
  vec2 normal;
  float albedo;  // 0 where nothing was traced.
};

DrTexel drTexelAt(ivec2 pixel) {
  ivec2 inside = clamp(pixel, ivec2(0), textureSize(drRadianceIn, 0) - 1);
  vec4 guide = texelFetch(drGuideIn, inside, 0);
  return DrTexel(texelFetch(drRadianceIn, inside, 0), guide.x * guide.x, guide.yz, inside == pixel ? guide.w : 0.);
}

// The edge-stopping weight, from normals and albedo.
float drEdgeWeight(DrTexel a, DrTexel b) {
  const float DR_NORMAL_SHARPNESS = 25., DR_ALBEDO_SHARPNESS = 6.;
  vec2 tilt = a.normal - b.normal;
  float contrast = (a.albedo - b.albedo) / (a.albedo + b.albedo);
  float weight = exp(-DR_NORMAL_SHARPNESS * dot(tilt, tilt) - DR_ALBEDO_SHARPNESS * contrast * contrast);
  return b.albedo > 0. ? weight : 0.;
}

layout(location = 0) out vec4 drRadianceOut;
layout(location = 1) out vec4 drGuideOut;

// A half float would lose a small variance, so its root is kept.
void drWriteTexel(DrTexel texel) {
  drRadianceOut = texel.radiance;
  drGuideOut = vec4(sqrt(texel.variance), texel.normal, texel.albedo);
}
