// Marks each tile that needs more samples: it has an edge too sharp for the lens blur to hide.
#include "lib/math.glsl"

uniform sampler2D drSharp;
uniform sampler2D drSharpDefocus;
uniform float drBlurScale;

out vec4 drEdge;

// The least second difference, along a row or a column, that counts as an edge. In display values from 0 to 1.
const float DR_VISIBLE_BEND = .045;

// A pixel under a cheap stand-in for the tone curve.
vec4 drToneMappedAt(ivec2 pixel) {
  vec4 radiance = texelFetch(drSharp, pixel, 0);
  return vec4(sqrt(radiance.rgb / (radiance.rgb + .6)), radiance.a);
}

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * DR_EDGE_TILE, last = textureSize(drSharp, 0) - 1;
  vec4 maxBend = vec4(0);
  for (int line = drZero; line < 2 * DR_EDGE_TILE; line++) {
    ivec2 along = line < DR_EDGE_TILE ? ivec2(1, 0) : ivec2(0, 1);
    ivec2 start = corner + along.yx * (line & DR_EDGE_TILE - 1);
    vec4 before = drToneMappedAt(clamp(start - along, ivec2(0), last)), here = drToneMappedAt(min(start, last));
    for (int i = 1; i <= DR_EDGE_TILE; i++) {
      vec4 next = drToneMappedAt(min(start + along * i, last));
      maxBend = max(maxBend, abs(before - 2. * here + next));
      before = here;
      here = next;
    }
  }
  float blur = drBlurScale * texelFetch(drSharpDefocus, min(corner + DR_EDGE_TILE / 2, last), 0).x;
  drEdge = vec4(step(DR_VISIBLE_BEND * (1. + .5 * blur * blur),
    max(max(maxBend.r, maxBend.g), max(maxBend.b, maxBend.a))));
}
