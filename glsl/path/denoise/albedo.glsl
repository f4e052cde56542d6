// Albedo demodulation: the denoiser filters radiance divided by this. The specular part is smoothed in a shadow, where
// its fine detail must not show.
#include "path/lib/sums.glsl"

out vec4 drDemodulationAlbedo;

void main() {
  const float DR_MIN_ALBEDO = .003;
  ivec2 pixel = ivec2(gl_FragCoord.xy), last = textureSize(drSpecularSum, 0) - 1;
  DrMeans own = drMeansAt(pixel);
  vec4 smoothed = vec4(0);
  float total = 1e-6;
  for (int i = 0; i < 25; i++) {
    ivec2 offset = ivec2(i % 5, i / 5) - 2, other = clamp(pixel + offset, ivec2(0), last);
    vec4 normalSum = texelFetch(drNormalSum, other, 0);
    vec2 normalDifference = normalSum.xy / max(normalSum.w, 1.) - own.normal;
    float weight = exp(-.2 * dot(vec2(offset), vec2(offset)) - 10. * dot(normalDifference, normalDifference));
    smoothed += weight * texelFetch(drSpecularSum, other, 0);
    total += weight * normalSum.w;
  }
  smoothed /= total;
  // Where the light is blocked, the specular part is only the dim reflection of what blocks it.
  float detail = smoothed.a * smoothed.a;
  drDemodulationAlbedo = vec4(own.diffuse + mix(smoothed.rgb, own.specular, detail) + DR_MIN_ALBEDO, 1);
}
