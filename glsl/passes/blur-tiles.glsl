// For each tile: premultiplied defocus, coverage, and the greatest defocus.
uniform sampler2D drReducedDefocus;

out vec4 drTile;

void main() {
  ivec2 first = ivec2(gl_FragCoord.xy) * 4, last = textureSize(drReducedDefocus, 0) - 1;
  drTile = vec4(0);
  for (int i = 0; i < 16; i++) {
    vec2 found = texelFetch(drReducedDefocus, min(first + ivec2(i & 3, i >> 2), last), 0).xy;
    drTile = vec4(drTile.xy + found / 16., max(drTile.z, abs(found.x) / max(found.y, 1e-3)), 0);
  }
}
