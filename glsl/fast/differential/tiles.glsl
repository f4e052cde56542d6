// Differential rendering: marks each tile in which fast/differential/change.glsl found a visible change.
#include "lib/math.glsl"

uniform sampler2D drLoss;
uniform sampler2D drGain;
uniform float drSpan;  // A tile's width, in texels of drLoss and drGain.

out vec4 drChanged;

// Each moves the finished picture by less than half of an 8-bit step.
const float DR_INVISIBLE_LOSS = .004, DR_INVISIBLE_GAIN = .0003;

void main() {
  // Upsampling carries a texel half-way into the next tile.
  ivec2 first = ivec2((gl_FragCoord.xy - .5) * drSpan - .5);
  ivec2 last = min(ivec2((gl_FragCoord.xy + .5) * drSpan + .5), textureSize(drLoss, 0) - 1);
  vec3 change = vec3(0);
  for (int y = first.y; y <= last.y; y++) {
    for (int x = first.x; x <= last.x; x++) {
      vec4 loss = texelFetch(drLoss, ivec2(x, y), 0);
#ifdef DR_SHADOW_CATCHER
      change = max(change, loss.a * 255.);
#else
      change = max(change, max(abs(loss.rgb) / DR_INVISIBLE_LOSS,
        texelFetch(drGain, ivec2(x, y), 0).rgb / DR_INVISIBLE_GAIN));
#endif
    }
  }
  drChanged = vec4(step(.5, max(change.r, max(change.g, change.b))));
}
