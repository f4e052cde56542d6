// Reads the quarter-size depth-of-field blur at a full-size pixel.
#include "fast/lib/lens.glsl"

uniform sampler2D drSharpDefocus;
uniform sampler2D drCoarse;
uniform sampler2D drCoarseDefocus;
uniform vec2 drCoarseUv;

vec4 drWideBlur() { return textureLod(drCoarse, gl_FragCoord.xy * drCoarseUv, 0.); }

// The pixel's defocus, or that of the nearest surface if it is empty; and the fraction that nearer surfaces cover.
vec2 drPixelDefocus() {
  vec2 own = texelFetch(drSharpDefocus, ivec2(gl_FragCoord.xy), 0).xy;
  vec2 coarse = textureLod(drCoarseDefocus, gl_FragCoord.xy * drCoarseUv, 0.).xy;
  return vec2((own.x + DR_FALLBACK_WEIGHT * coarse.x) / (own.y + DR_FALLBACK_WEIGHT), coarse.y);
}
