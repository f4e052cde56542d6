// Turns defocus into the radius of the circle of confusion.
#include "lib/math.glsl"

// Defocus is 1 - focus / depth: it orders surfaces as depth does, and the blur's radius is proportional to it.
uniform float drBlurScale;
uniform float drMaxBlur;

const float DR_TEXEL_PIXELS = float(DR_COARSE_TEXEL), DR_TILE_PIXELS = float(DR_BLUR_TILE);
// Small, so that a neighbour's defocus counts only where a texel is empty.
const float DR_FALLBACK_WEIGHT = .01;

// In the frame's pixels, and negative in front of the focal plane.
float drCircleOfConfusion(float defocus) { return clamp(defocus * drBlurScale, -drMaxBlur, drMaxBlur); }
