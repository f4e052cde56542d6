// Depth of field: a small blur at full size, which fades into the wide one as the disc grows.
#include "fast/lib/lens.glsl"
#include "fast/lib/coarse-blur.glsl"
#include "fast/lib/fine-blur.glsl"

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;

// Blur radii, in pixels.
const float DR_WIDE_FROM = 3.4, DR_WIDE_ONLY = float(DR_MAX_FINE_BLUR);

void main() {
  vec2 defocus = drPixelDefocus();
  float radius = abs(drCircleOfConfusion(defocus.x));
  float underNearer = drSaturate(defocus.y * 4.) * step(DR_WIDE_ONLY, drBlurScale);
  float wide = max(smoothstep(DR_WIDE_FROM, DR_WIDE_ONLY, radius), underNearer);
  drColor = mix(drFineBlur(wide < 1. && radius >= DR_MIN_BLUR ? radius : 0.), drWideBlur(), wide);
  drDefocus = vec2(defocus.x, 0);
}
