// Sharpens a layer by as much as a bilinear tap will soften it, on average: a variance of a sixth of a pixel.
uniform sampler2D drLayer;

out vec4 drColor;

void main() {
  const float DR_DARKEST_RINGING = .7;  // A glint would otherwise get a black outline.
  ivec2 texel = ivec2(gl_FragCoord.xy), last = textureSize(drLayer, 0) - 1;
  vec4 own = texelFetch(drLayer, texel, 0), around = vec4(0);
  for (int i = 0; i < 4; i++) {
    around += texelFetch(drLayer, clamp(texel + ivec2(i & 1, ~i & 1) * ((i & 2) - 1), ivec2(0), last), 0);
  }
  drColor = max(own + (4. * own - around) / 12., own * DR_DARKEST_RINGING);
  drColor.a = min(drColor.a, 1.);
}
