// The loss that passes/spill.glsl found on an unseen ground, as black to be laid under the picture.
#include "lib/math.glsl"

uniform sampler2D drLoss;
uniform vec2 drSpillUv;

out vec4 drShadow;

void main() {
  vec4 loss = textureLod(drLoss, gl_FragCoord.xy * drSpillUv, 0.);
  // Editors blend encoded colours, so the same loss of light takes less alpha.
  drShadow = vec4(0, 0, 0, 1. - pow(1. - clamp(drLuminance(loss.rgb) / max(loss.a, 1e-3), 0., .97), .55));
}
