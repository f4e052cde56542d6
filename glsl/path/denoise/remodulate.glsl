// Multiplies the filtered radiance by the albedo again, and turns what a shadow catcher lost into a black shadow.
#include "lib/compositing.glsl"
#include "path/denoise/texel.glsl"
#include "path/lib/sums.glsl"

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  DrMeans means = drMeansAt(pixel);
  vec4 radiance = drTexelAt(pixel).radiance;
  float background = max(1. - means.coverage, 0.), lost = radiance.a / max(background, 1e-3);
  vec3 color = means.coverage > 0. ? radiance.rgb * texelFetch(drDemodulationAlbedo, pixel, 0).rgb : vec3(0);
  drRadianceOut = vec4(color, 1. - background * drShadowTransparency(lost));
  drGuideOut = vec4(drResidualBlur(means), 0, 0, 1);
}
