// Demodulates each pixel's radiance, and estimates its variance from the two halves of its samples.
#include "path/denoise/texel.glsl"
#include "path/lib/sums.glsl"

void main() {
  DrMeans means = drMeansAt(ivec2(gl_FragCoord.xy));
  vec4 albedo = texelFetch(drDemodulationAlbedo, ivec2(gl_FragCoord.xy), 0);
  vec4 difference = .5 * (means.even - means.odd) / albedo;
  drWriteTexel(DrTexel(.5 * (means.even + means.odd) / albedo, dot(difference, difference), means.normal,
    drLuminance(albedo.rgb)));
}
