// A layer's defocus and coverage, from its G-buffer, whose rays cover the lens. The nearest surface that any ray nearby
// hits counts most, so that an object's blurred edge moves with the object.
#include "fast/lib/receiver.glsl"

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;  // Premultiplied.

void main() {
  const int DR_SIDE = 12;
  const float DR_NEAR_BIAS = 64.;  // A ray that ends nearer by a tenth outweighs all the others.
  ivec2 first = ivec2(gl_FragCoord.xy * float(DR_COARSE_TEXEL) / drDivisor + .5) - DR_SIDE / 2;
  ivec2 last = textureSize(drPositions, 0) - 1;
  vec3 sum = vec3(0, 1e-36, 0);
  for (int y = drZero; y < DR_SIDE; y++) {
    for (int x = 0; x < DR_SIDE; x++) {
      vec4 position = texelFetch(drPositions, clamp(first + ivec2(x, y), ivec2(0), last), 0);
      float isHit = float(position != vec4(0)), defocus = drDefocusOf(position.xyz);
      float weight = isHit * pow(clamp(1. - defocus, .35, 2.), DR_NEAR_BIAS);
      sum += vec3(defocus * weight, weight, isHit);
    }
  }
  drColor = vec4(0);
  drDefocus = vec2(sum.x / sum.y, 1) * sum.z / float(DR_SIDE * DR_SIDE);
}
