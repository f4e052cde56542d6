// One level of an edge-avoiding a-trous filter (Dammertz and others, 2010). Two pixels are mixed only if their light
// differs by no more than their noise explains (after Schied and others, 2017).
#include "path/denoise/texel.glsl"

uniform int drStride;

void main() {
  const float DR_TOLERANCE = 4.;  // Variances.
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  DrTexel own = drTexelAt(pixel);
  vec4 radiance = vec4(0);
  float total = 0., variance = 0.;
  for (int i = drZero; i < 25; i++) {
    ivec2 offset = ivec2(i % 5, i / 5) - 2;
    DrTexel other = drTexelAt(pixel + offset * drStride);
    vec4 difference = other.radiance - own.radiance;
    float error = dot(difference, difference) / (DR_TOLERANCE * (own.variance + other.variance) + 1e-9);
    float weight = drEdgeWeight(own, other) * exp(-.4 * dot(vec2(offset), vec2(offset)) - error);
    radiance += weight * other.radiance;
    variance += weight * weight * other.variance;
    total += weight;
  }
  // A filtered pixel's errors are shared with its neighbours, so averaging gains less than it would seem to.
  const float DR_SHARED_ERROR = 3.;
  variance *= drStride == 1 ? 1.2 : DR_SHARED_ERROR;
  drWriteTexel(DrTexel(radiance / total, min(variance / (total * total), own.variance), own.normal, own.albedo));
}
