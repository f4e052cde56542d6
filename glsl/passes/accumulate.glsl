// Adds one sample of a layer to its mean.
uniform sampler2D drSample;
uniform float drWeight;
uniform float drFocus;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;  // Premultiplied defocus; coverage.

void main() {
  vec4 found = texelFetch(drSample, ivec2(gl_FragCoord.xy), 0);
  float weight = found.a > 0. ? drWeight : 0.;
  drColor = vec4(found.rgb, 1) * weight;
  drDefocus = vec2(1. - drFocus / max(found.a, .1), 1) * weight;
}
