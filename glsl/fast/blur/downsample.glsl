// Depth of field: downsamples a layer to a quarter of its size.
uniform sampler2D drSharp;
uniform sampler2D drSharpDefocus;
uniform vec2 drSharpUv;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;

void main() {
  drColor = vec4(0);
  drDefocus = vec2(0);
  for (int i = 0; i < 4; i++) {
    vec2 uv = (gl_FragCoord.xy * float(DR_COARSE_TEXEL) + vec2(i & 1, i >> 1) * 2. - 1.) * drSharpUv;
    drColor += .25 * textureLod(drSharp, uv, 0.);
    drDefocus += .25 * textureLod(drSharpDefocus, uv, 0.).xy;
  }
}
