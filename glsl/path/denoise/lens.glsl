// Smooths what is out of focus by a small fraction of its own blur, and lays the result over the kept picture of the
// set.
#include "path/lib/sampler.glsl"

uniform sampler2D drRadianceIn;
uniform sampler2D drGuideIn;  // The blur radius; alpha is 1 where something was traced.
uniform sampler2D drSet;
uniform sampler2D drTileWeights;  // For each tile, the weight of the new picture.

out vec4 drColor;

void main() {
  const int DR_TAPS = 32;
  const float DR_MAX_RADIUS = 14., DR_MIN_RADIUS = .4;  // Pixels.
  vec2 size = vec2(textureSize(drRadianceIn, 0));
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  float radius = min(texelFetch(drGuideIn, pixel, 0).x, DR_MAX_RADIUS);
  vec4 sum = texelFetch(drRadianceIn, pixel, 0);
  float total = 1.;
  int taps = radius < DR_MIN_RADIUS ? 0 : DR_TAPS;
  for (int i = drZero; i < taps; i++) {
    float away = radius * sqrt((float(i) + .5) / float(DR_TAPS)), angle = float(i) * DR_GOLDEN_ANGLE;
    vec2 uv = (gl_FragCoord.xy + away * vec2(cos(angle), sin(angle))) / size;
    vec4 guide = textureLod(drGuideIn, uv, 0.);
    // What is sharper than this must not be smeared into it.
    float weight = step(.999, guide.w) * drSaturate(2. * guide.x / away - 1.) * smoothstep(DR_MIN_RADIUS, 1., radius);
    sum += weight * textureLod(drRadianceIn, uv, 0.);
    total += weight;
  }
  float blend = textureLod(drTileWeights, gl_FragCoord.xy / vec2(DR_TILE * textureSize(drTileWeights, 0)), 0.).x;
  drColor = mix(texelFetch(drSet, min(pixel, textureSize(drSet, 0) - 1), 0), sum / total, blend);
}
