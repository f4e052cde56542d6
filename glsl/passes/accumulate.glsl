// One sample of a layer, in the form that can be averaged and blurred.
uniform sampler2D drSample;
uniform sampler2D drSampleDepth;
uniform float drDivisor;
uniform float drFocus;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;  // Premultiplied defocus; coverage.

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy / drDivisor);
  vec2 depth = texelFetch(drSampleDepth, texel, 0).xy;
  drColor = texelFetch(drSample, texel, 0);
  drDefocus = vec2(1. - drFocus / max(depth.x, .1), 1) * depth.y;
}
