// Depth of field: sums up each cell of 4x4 texels as premultiplied defocus, coverage and the greatest defocus.
uniform sampler2D drReducedDefocus;

out vec4 drCell;

void main() {
  const int SIDE = DR_BLUR_TILE / DR_COARSE_TEXEL;
  ivec2 first = ivec2(gl_FragCoord.xy) * SIDE, last = textureSize(drReducedDefocus, 0) - 1;
  drCell = vec4(0);
  for (int i = 0; i < SIDE * SIDE; i++) {
    vec2 found = texelFetch(drReducedDefocus, min(first + ivec2(i % SIDE, i / SIDE), last), 0).xy;
    drCell = vec4(drCell.xy + found / float(SIDE * SIDE), max(drCell.z, abs(found.x) / max(found.y, 1e-3)), 0);
  }
}
