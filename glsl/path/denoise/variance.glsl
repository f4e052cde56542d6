// One pixel's estimate of its variance is itself noisy, so it is averaged with those of similar neighbours.
#include "path/denoise/texel.glsl"

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  DrTexel own = drTexelAt(pixel);
  vec2 sum = vec2(0);
  for (int i = drZero; i < 25; i++) {
    ivec2 offset = ivec2(i % 5, i / 5) - 2;
    DrTexel other = drTexelAt(pixel + offset);
    sum += vec2(other.variance, 1) * drEdgeWeight(own, other) * exp(-.2 * dot(vec2(offset), vec2(offset)));
  }
  own.variance = max(sum.x / sum.y, own.variance * .5);
  drWriteTexel(own);
}
