// One direction of a Gaussian blur, which is the photons' density estimate.
#include "lib/math.glsl"

uniform sampler2D drSource;
uniform vec2 drStep;
uniform float drSigma;  // In texels.

out vec4 drColor;

void main() {
  int radius = int(2.5 * drSigma + 1.);
  vec4 sum = vec4(0);
  for (int i = drZero - radius; i <= radius; i++) {
    ivec2 texel = clamp(ivec2(gl_FragCoord.xy + drStep * float(i)), ivec2(0), textureSize(drSource, 0) - 1);
    sum += vec4(texelFetch(drSource, texel, 0).rgb, 1) * exp(-.5 * drSquare(float(i) / drSigma));
  }
  drColor = sum / sum.a;
}
