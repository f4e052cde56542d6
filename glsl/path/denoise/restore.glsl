// Multiplies the filtered light by the sketch again, and turns what an unseen ground lost into a black shadow.
#include "lib/compositing.glsl"
#include "path/denoise/texel.glsl"
#include "path/lib/sums.glsl"

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  DrMeans means = drMeansAt(pixel);
  vec4 light = drTexelAt(pixel).light;
  float open = max(1. - means.coverage, 0.), lost = light.a / max(open, 1e-3);
  vec3 color = means.coverage > 0. ? light.rgb * texelFetch(drSketchIn, pixel, 0).rgb : vec3(0);
  drLightOut = vec4(color, 1. - open * drShadowTransparency(lost));
  drGuideOut = vec4(drResidualBlur(means), 0, 0, 1);
}
