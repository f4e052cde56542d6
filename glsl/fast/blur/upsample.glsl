// Depth of field: upsamples the wide blur, for what is far out of focus. The back layer's defocus is never read.
#include "fast/lib/coarse-blur.glsl"

layout(location = 0) out vec4 drColor;
#ifndef DR_BACK_LAYER
layout(location = 1) out vec2 drDefocus;
#endif

void main() {
  drColor = drWideBlur();
#ifndef DR_BACK_LAYER
  drDefocus = vec2(drPixelDefocus().x, 0);
#endif
}
