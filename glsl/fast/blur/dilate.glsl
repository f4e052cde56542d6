// Depth of field: gives each tile, even an empty one, the defocus of the closest surface and the widest blur over it.
#include "fast/lib/lens.glsl"

uniform sampler2D drTiles;

out vec4 drDilatedOut;

void main() {
  const float DR_MARGIN_TILES = 2.5;  // Distances are between tiles' centres, and a blur may start at a corner.
  ivec2 here = ivec2(gl_FragCoord.xy), last = textureSize(drTiles, 0) - 1;
  int window = int(ceil(min(drMaxBlur, 2. * drBlurScale) / DR_TILE_PIXELS)) + 2;
  vec2 nearby = vec2(0, 1e-12);
  float widest = 0.;
  for (int y = -window; y <= window; y++) {
    for (int x = -window; x <= window; x++) {
      vec4 tile = texelFetch(drTiles, clamp(here + ivec2(x, y), ivec2(0), last), 0);
      float distance2 = float(x * x + y * y), blur = drCircleOfConfusion(tile.z);
      nearby += tile.xy / drSquare(drSquare(1. + distance2));
      bool reaches = tile.y > 0. && sqrt(distance2) * DR_TILE_PIXELS < blur + DR_MARGIN_TILES * DR_TILE_PIXELS;
      if (reaches) widest = max(widest, blur + DR_TEXEL_PIXELS);
    }
  }
  drDilatedOut = vec4(nearby.x / nearby.y, widest, 0, 0);
}
