// Camera rays, and the sampling pattern that all rays share.
#include "lib/math.glsl"
#include "lib/view.glsl"
#include "lib/ground-map.glsl"

uniform bool drIsGroundMap;  // True while the ground map is drawn, from straight above.
uniform float drDivisor;  // How many of the frame's pixels a texel of the target spans.
uniform float drFootprint;  // The width in pixels below which patterns fade.
uniform vec2 drPixelJitter;
uniform vec2 drLensJitter;
uniform float drLensSpread;  // The radius over which the 4x4 pattern samples the lens.

const float DR_MAX_DISTANCE = 1e4;  // Centimetres.

struct DrRay {
  vec3 origin;
  vec3 direction;
  float width;   // Of the ray cone, at the origin.
  float spread;  // The width's growth for each centimetre.
};

// Interleaved sampling (Keller and Heidrich, 2001): any 4x4 block of texels holds one whole spiral over the unit disc,
// so a 4x4 average is free of noise. An odd `stride` orders the points differently for each use.
vec2 drInterleavedSample(int stride) {
  ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
  int shuffled = (cell.x + 4 * cell.y) * stride + stride / 2;
  float index = float(shuffled & 15);
  float angle = index * DR_GOLDEN_ANGLE;
  return sqrt((index + .5) / 16.) * vec2(cos(angle), sin(angle));
}

// The point of the lens through which this texel looks.
vec2 drLensSample() { return drLensSpread * drInterleavedSample(1); }

DrRay drPrimaryRay(vec2 lens) {
  vec2 pixel = gl_FragCoord.xy * drDivisor + drPixelJitter;
#ifdef DR_GROUND
  if (drIsGroundMap) {
    const float DR_OVERHEAD_HEIGHT = .01;
    vec2 place = drGroundMapPosition(pixel / float(DR_GROUND_MAP_SIZE));
    return DrRay(vec3(place.x, DR_OVERHEAD_HEIGHT, place.y), vec3(0, -1, 0), drGroundMapTexel(place) * drDivisor, 0.);
  }
#endif
  return DrRay(drEye + drCameraAxes * vec3(lens, 0), drLensRay(pixel, lens), 0., drFootprint / drFocalLength);
}

// How far a ray goes before the ground stops it.
float drDistanceToGround(DrRay ray) {
#ifdef DR_NO_GROUND
  return DR_MAX_DISTANCE;
#else
  return ray.direction.y < -1e-5 ? (ray.origin.y + DR_GROUND_DEPTH) / -ray.direction.y : DR_MAX_DISTANCE;
#endif
}

// A ray's length as a depth from 0 to 1, so that the depth test keeps the nearest of several objects.
float drDepthValue(float t) {
  const float DR_MIDDLE_DEPTH = 20.;  // The length that maps to 0.5.
  return t / (t + DR_MIDDLE_DEPTH);
}
