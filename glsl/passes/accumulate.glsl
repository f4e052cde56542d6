// One sample of a layer, in the form that can be averaged and blurred.
uniform sampler2D drSample;
uniform float drFocus;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;  // Premultiplied defocus; coverage.

void main() {
  vec4 found = texelFetch(drSample, ivec2(gl_FragCoord.xy), 0);
  float cover = step(1e-3, found.a);
  drColor = vec4(found.rgb, 1) * cover;
  drDefocus = vec2(1. - drFocus / max(found.a, .1), 1) * cover;
}
