// Adaptive sampling: each tile's error, as the difference between its even and odd samples in its worst quarter.
#include "path/lib/sampler.glsl"
#include "path/lib/sums.glsl"

uniform float drExposure;

out vec4 drErrorOut;  // The square root of the error, as a fraction of white.

vec3 drCheapToneMap(vec3 radiance) { return sqrt(radiance * drExposure / (1. + radiance * drExposure)); }

void main() {
  const int DR_HALF = DR_TILE / 2;
  ivec2 corner = ivec2(gl_FragCoord.xy) * DR_TILE, last = textureSize(drEvenSum, 0) - 1;
  vec4 quarters = vec4(0);
  for (int i = drZero; i < DR_TILE * DR_TILE; i++) {
    ivec2 inTile = ivec2(i % DR_TILE, i / DR_TILE);
    DrMeans means = drMeansAt(min(corner + inTile, last));
    vec4 difference = .5 * vec4(drCheapToneMap(means.even.rgb) - drCheapToneMap(means.odd.rgb),
      .5 * (means.even.a - means.odd.a));
    float smoothing = 1. + 2. * drSquare(drResidualBlur(means));
    bvec4 isIn = equal(ivec4(inTile.x / DR_HALF + inTile.y / DR_HALF * 2), ivec4(0, 1, 2, 3));
    quarters += vec4(isIn) * (dot(difference.rgb, difference.rgb) / 3. + difference.a * difference.a) / smoothing;
  }
  float worst = max(max(quarters.x, quarters.y), max(quarters.z, quarters.w));
  drErrorOut = vec4(pow(worst / float(DR_HALF * DR_HALF), .25));
}
