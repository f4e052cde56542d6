// Depth of field: the wide blur. A texel averages its own disc; nearer surfaces spread over it by their own discs.
#include "fast/lib/lens.glsl"

uniform sampler2D drReduced;
uniform sampler2D drReducedDefocus;
uniform sampler2D drSpread;
uniform vec2 drSpreadUv;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;  // Defocus; the share that nearer surfaces cover.

// In this target's texels. Reducing and enlarging already blur by one texel.
float drRadiusOf(float blur) { return sqrt(max(blur * blur - 1., .25)); }

const float DR_CENTER_AREA = 1.5;  // The square texels that the centre tap stands for.
const float DR_TAP_AREA = .9, DR_TAP_AREA_GROWTH = .3;  // Outer taps stand for more, so a wide disc needs fewer.
const mat2 DR_GOLDEN_TURN = mat2(-.7373688, .6754903, -.6754903, -.7373688);
// A tap is a nearer surface once its blur differs by this much, so that a slope does not spread over itself.
const float DR_NEARER_GAP = .5, DR_NEARER_GAP_GROWTH = .2;

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  vec2 texel = 1. / vec2(textureSize(drReduced, 0));
  vec2 spread = textureLod(drSpread, gl_FragCoord.xy * DR_COARSE * drSpreadUv, 0.).xy;
  float reach = texelFetch(drSpread, here / (DR_BLUR_TILE / DR_COARSE_TEXEL), 0).y / DR_COARSE;
  vec2 own = texelFetch(drReducedDefocus, here, 0).xy;
  float defocus = (own.x + DR_FALLBACK_WEIGHT * spread.x) / (own.y + DR_FALLBACK_WEIGHT);
  float blur = drBlurOf(defocus) / DR_COARSE, radius = drRadiusOf(blur);

  vec4 ownSum = texelFetch(drReduced, here, 0) * DR_CENTER_AREA, nearSum = vec4(0);
  float ownArea = DR_CENTER_AREA, nearShare = 0., swept = DR_CENTER_AREA;
  vec2 spoke = vec2(1, 0);
  // The spiral is the same for every texel and only ends sooner or later, so cells leave no seams.
  for (float r = 1.; r < reach; r = sqrt(swept / DR_PI) + .3) {
    float area = DR_TAP_AREA + DR_TAP_AREA_GROWTH * r;
    swept += area;
    spoke = DR_GOLDEN_TURN * spoke;
    vec2 uv = (gl_FragCoord.xy + spoke * r) * texel, found = textureLod(drReducedDefocus, uv, 0.).xy;
    vec4 color = textureLod(drReduced, uv, 0.);
    float foundDefocus = (found.x + DR_FALLBACK_WEIGHT * defocus) / (found.y + DR_FALLBACK_WEIGHT);
    float foundBlur = drBlurOf(foundDefocus) / DR_COARSE, foundRadius = drRadiusOf(foundBlur);
    float nearer = drSaturate((blur - foundBlur) / (DR_NEARER_GAP + DR_NEARER_GAP_GROWTH * abs(blur)) - 1.);
    float ownWeight = area * (1. - nearer) * drSaturate(radius - r + .5);
    float nearWeight = area * nearer * drSaturate(foundRadius - r + .5) / (DR_PI * drSquare(foundRadius) + 3.);
    ownSum += color * ownWeight;
    ownArea += ownWeight;
    nearSum += color * nearWeight;
    nearShare += nearWeight;
  }
  drColor = nearSum / max(nearShare, 1.) + ownSum / ownArea * drSaturate(1. - nearShare);
  drDefocus = vec2(defocus, nearShare);
}
