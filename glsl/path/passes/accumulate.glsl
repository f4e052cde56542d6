// Adds a wavefront's finished paths to their pixels' sums: their radiance, or with DR_GUIDES the denoiser's guides.
#include "lib/compositing.glsl"
#include "path/lib/sampler.glsl"

uniform sampler2D drRuns;  // For each tile of the picture: its first tile in the wavefront, and their count.
uniform sampler2D drRadiance;
uniform sampler2D drDiffuseGuides;
uniform sampler2D drSpecularGuides;
uniform sampler2D drNormalGuides;

layout(location = 0) out vec4 drFirstSum;
layout(location = 1) out vec4 drSecondSum;
#ifdef DR_GUIDES
layout(location = 2) out vec4 drThirdSum;
#endif

vec4 drDimmed(vec4 light, float dimming) { return vec4(drDimmed(light.rgb, dimming), light.a); }

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy), run = ivec2(texelFetch(drRuns, pixel / DR_TILE, 0).xy);
  int columns = textureSize(drNormalGuides, 0).x / DR_TILE;
  vec4 first = vec4(0), second = vec4(0), third = vec4(0);
  for (int i = drZero; i < run.y; i++) {
    ivec2 texel = ivec2((run.x + i) % columns, (run.x + i) / columns) * DR_TILE + (pixel & DR_TILE - 1);
    vec4 normal = texelFetch(drNormalGuides, texel, 0);
#ifdef DR_GUIDES
    first += drDimmed(texelFetch(drDiffuseGuides, texel, 0), normal.w);
    second += drDimmed(texelFetch(drSpecularGuides, texel, 0), normal.w);
    third += vec4(normal.xyz, 1);
#else
    // Not physical: in a transparent film, the background replaces half of what was traced through a clear die.
    vec4 radiance = drDimmed(texelFetch(drRadiance, texel, 0), normal.w) * vec4(vec3(.5 + .5 * normal.z), 1);
    first += (i & 1) == 0 ? radiance : vec4(0);
    second += (i & 1) == 1 ? radiance : vec4(0);
#endif
  }
  drFirstSum = first;
  drSecondSum = second;
#ifdef DR_GUIDES
  drThirdSum = third;
#endif
}
