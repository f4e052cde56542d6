// What fast/blur/downsample.glsl would say of a layer's defocus, from the layer's G-buffer alone.
#include "fast/lib/receiver.glsl"
#include "fast/lib/block-mean.glsl"

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;

void main() {
  vec2 shift = gl_FragCoord.xy * (float(DR_COARSE_TEXEL) / drDivisor - 2.);
  float coverage = drBlockMean(drNormals, shift).a;
  drColor = vec4(0);
  drDefocus = vec2(drDefocusOf(drBlockMean(drPositions, shift).xyz / max(coverage, 1e-3)), 1) * coverage;
}
