// The bokeh disc of a bulb, which is too small a light for either integrator to find with rays.
#include "lib/math.glsl"

// All in pixels. The minimums keep a disc from aliasing.
float drBokehRadius(float bulbRadius, float blurRadius) { return max(max(bulbRadius, blurRadius), .7); }

// Half the width of its soft edge. The light comes from a point within the bulb, so this is less than the bulb's size.
float drBokehEdge(float bulbRadius, float blurRadius) { return .7 + .2 * min(bulbRadius, blurRadius); }

// Not physical: a small, bright disc is compressed, so that it keeps the bulb's tint and does not clip to white.
vec3 drBokehRadiance(vec3 bulbRadiance, float bulbRadius, float discRadius) {
  const float DR_BRIGHTNESS = .36, DR_COMPRESSION = .25;
  vec3 radiance = bulbRadiance * drSquare(bulbRadius / discRadius) * DR_BRIGHTNESS;
  return radiance * inversesqrt(1. + radiance.r * DR_COMPRESSION);
}
