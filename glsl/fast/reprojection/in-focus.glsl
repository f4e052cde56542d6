// The ground where it is in focus, freshly shaded, to be blended over what was reprojected.
#include "fast/lib/lens.glsl"
#include "fast/lib/fine-blur.glsl"

uniform sampler2D drSharpDefocus;
uniform float drFadeTo;  // A blur radius, in pixels.

out vec4 drColor;

void main() {
  float radius = abs(texelFetch(drSharpDefocus, ivec2(gl_FragCoord.xy), 0).x * drBlurScale);
  drColor = drFineBlur(radius < DR_MIN_BLUR ? 0. : min(radius, drFadeTo)) * drFalloff(.7 * drFadeTo, drFadeTo, radius);
}
