// Starts a path from a point of the lens, through a point of the pixel, at a moment of the open shutter.
#include "lib/view.glsl"
#include "path/lib/sampler.glsl"
#include "path/lib/write-path.glsl"

uniform float drLensRadius;

void main() {
  const float DR_TENT_RADIUS = 1.1;  // In pixels. Under a box filter, a bright edge still shows steps.
  DrSampler sampler = drSamplerHere(1);
  // All pixels are sampled at the same places, so that a fine pattern is filtered evenly, and not into grain.
  vec2 u = 2. * drSample2D(drSamplerAt(ivec2(0), int(drTileHere().z)), DR_DIM_PIXEL) - 1.;
  vec2 lens = drLensRadius * drSampleDisc(drSample2D(sampler, DR_DIM_LENS));
  vec2 pixel = vec2(sampler.pixel) + .5 + sign(u) * DR_TENT_RADIUS * (1. - sqrt(1. - abs(u)));
  DrPath path = drPathFrom(drEye + drCameraAxes * vec3(lens, 0), drLensRay(pixel, lens), DR_ALIVE | DR_FROM_CAMERA);
  path.time = drSample2D(sampler, DR_DIM_TIME).x;
  path.spread = 1. / drFocalLength;
  drWritePath(path);
}
