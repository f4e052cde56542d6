// Depth of field: the wide blur, as a gather along a golden-angle spiral. A texel averages its own circle of confusion;
// nearer surfaces spread over it by theirs.
#include "fast/lib/lens.glsl"

uniform sampler2D drDownsampled;
uniform sampler2D drDownsampledDefocus;
uniform sampler2D drDilated;
uniform vec2 drDilatedUv;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;  // Defocus; the fraction that nearer surfaces cover.

// In this target's texels. Downsampling and upsampling already blur by one texel.
float drRadiusOf(float blur) { return sqrt(max(blur * blur - 1., .25)); }

const float DR_CENTER_AREA = 1.5;  // The square texels that the centre tap stands for.
const float DR_TAP_AREA = .9, DR_TAP_AREA_GROWTH = .3;  // Outer taps stand for more, so a wide disc needs fewer.
const mat2 DR_GOLDEN_TURN = mat2(-.7373688, .6754903, -.6754903, -.7373688);
// A tap is a nearer surface once its blur differs by this much, so that a slope does not spread over itself.
const float DR_NEARER_GAP = .5, DR_NEARER_GAP_GROWTH = .2;

void main() {
  ivec2 here = ivec2(gl_FragCoord.xy);
  vec2 texel = 1. / vec2(textureSize(drDownsampled, 0));
  vec2 dilated = textureLod(drDilated, gl_FragCoord.xy * DR_TEXEL_PIXELS * drDilatedUv, 0.).xy;
  float maxRadius = texelFetch(drDilated, here / (DR_BLUR_TILE / DR_COARSE_TEXEL), 0).y / DR_TEXEL_PIXELS;
  vec2 own = texelFetch(drDownsampledDefocus, here, 0).xy;
  float defocus = (own.x + DR_FALLBACK_WEIGHT * dilated.x) / (own.y + DR_FALLBACK_WEIGHT);
  float blur = drCircleOfConfusion(defocus) / DR_TEXEL_PIXELS, radius = drRadiusOf(blur);

  vec4 ownSum = texelFetch(drDownsampled, here, 0) * DR_CENTER_AREA, nearSum = vec4(0);
  float ownArea = DR_CENTER_AREA, nearCoverage = 0., swept = DR_CENTER_AREA;
  vec2 spoke = vec2(1, 0);
  // The spiral is the same for every texel and only ends sooner or later, so tiles leave no seams.
  for (float r = 1.; r < maxRadius; r = sqrt(swept / DR_PI) + .3) {
    float area = DR_TAP_AREA + DR_TAP_AREA_GROWTH * r;
    swept += area;
    spoke = DR_GOLDEN_TURN * spoke;
    vec2 uv = (gl_FragCoord.xy + spoke * r) * texel, tap = textureLod(drDownsampledDefocus, uv, 0.).xy;
    vec4 color = textureLod(drDownsampled, uv, 0.);
    float tapDefocus = (tap.x + DR_FALLBACK_WEIGHT * defocus) / (tap.y + DR_FALLBACK_WEIGHT);
    float tapBlur = drCircleOfConfusion(tapDefocus) / DR_TEXEL_PIXELS, tapRadius = drRadiusOf(tapBlur);
    float nearer = drSaturate((blur - tapBlur) / (DR_NEARER_GAP + DR_NEARER_GAP_GROWTH * abs(blur)) - 1.);
    float ownWeight = area * (1. - nearer) * drSaturate(radius - r + .5);
    float nearWeight = area * nearer * drSaturate(tapRadius - r + .5) / (DR_PI * drSquare(tapRadius) + 3.);
    ownSum += color * ownWeight;
    ownArea += ownWeight;
    nearSum += color * nearWeight;
    nearCoverage += nearWeight;
  }
  drColor = nearSum / max(nearCoverage, 1.) + ownSum / ownArea * drSaturate(1. - nearCoverage);
  drDefocus = vec2(defocus, nearCoverage);
}
