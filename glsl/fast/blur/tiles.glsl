// Depth of field: summarises each tile as its premultiplied defocus, its coverage and its greatest defocus.
uniform sampler2D drDownsampledDefocus;

out vec4 drTile;

void main() {
  const int SIDE = DR_BLUR_TILE / DR_COARSE_TEXEL;
  ivec2 first = ivec2(gl_FragCoord.xy) * SIDE, last = textureSize(drDownsampledDefocus, 0) - 1;
  drTile = vec4(0);
  for (int i = 0; i < SIDE * SIDE; i++) {
    vec2 found = texelFetch(drDownsampledDefocus, min(first + ivec2(i % SIDE, i / SIDE), last), 0).xy;
    drTile = vec4(drTile.xy + found / float(SIDE * SIDE), max(drTile.z, abs(found.x) / max(found.y, 1e-3)), 0);
  }
}
