// Upsamples one sampling pass to the layer's size, to be blended into the layer's mean.
uniform sampler2D drSample;
uniform sampler2D drSampleDefocus;
uniform float drDivisor;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy / drDivisor);
  drColor = texelFetch(drSample, texel, 0);
  drDefocus = texelFetch(drSampleDefocus, texel, 0).xy;
}
