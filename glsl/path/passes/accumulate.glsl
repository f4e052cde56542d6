// Adds a wave's finished paths to their pixels' sums: their light, or with DR_GUIDES what they first met.
#include "lib/compositing.glsl"
#include "path/lib/sampler.glsl"

uniform sampler2D drRuns;  // For each of the picture's tiles: its first tile in the wave, and how many it has.
uniform sampler2D drFound;
uniform sampler2D drMattes;
uniform sampler2D drSheens;
uniform sampler2D drFacings;

layout(location = 0) out vec4 drFirstSum;
layout(location = 1) out vec4 drSecondSum;
#ifdef DR_GUIDES
layout(location = 2) out vec4 drThirdSum;
#endif

vec4 drDimmed(vec4 light, float dimming) { return vec4(drDimmed(light.rgb, dimming), light.a); }

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy), run = ivec2(texelFetch(drRuns, pixel / DR_TILE, 0).xy);
  int columns = textureSize(drFacings, 0).x / DR_TILE;
  vec4 first = vec4(0), second = vec4(0), third = vec4(0);
  for (int i = drZero; i < run.y; i++) {
    ivec2 texel = ivec2((run.x + i) % columns, (run.x + i) / columns) * DR_TILE + (pixel & DR_TILE - 1);
    vec4 facing = texelFetch(drFacings, texel, 0);
#ifdef DR_GUIDES
    first += drDimmed(texelFetch(drMattes, texel, 0), facing.w);
    second += drDimmed(texelFetch(drSheens, texel, 0), facing.w);
    third += vec4(facing.xyz, 1);
#else
    // What shows through a clear die in a transparent film takes the place of half of what was traced through it.
    vec4 found = drDimmed(texelFetch(drFound, texel, 0), facing.w) * vec4(vec3(.5 + .5 * facing.z), 1);
    first += (i & 1) == 0 ? found : vec4(0);
    second += (i & 1) == 1 ? found : vec4(0);
#endif
  }
  drFirstSum = first;
  drSecondSum = second;
#ifdef DR_GUIDES
  drThirdSum = third;
#endif
}
