// One span of a string of lights: copper wire along x to a bead of resin round the diode at the origin.
// EXTRA: the span's length, how far it bows in y, and in z.
#include "props/common.glsl"

const float COPPER = 1., BEAD = 2.;

vec2 map(vec3 p) {
  float t = clamp(p.x / EXTRA(0), 0., 1.);
  vec3 centre = vec3(t * EXTRA(0), 4. * t * (1. - t) * EXTRA(1), 4. * t * (1. - t) * EXTRA(2));
  float wire = length(p - centre) * .8 - .028 * SCALE;
  return opU(vec2(wire, COPPER), vec2(sdCapsule(p, vec3(0.), vec3(.2 * SCALE, 0., 0.), .085 * SCALE), BEAD));
}

vec3 albedo(float m, vec3 p, vec3 n) {
  return m == BEAD ? COLOR : SECOND * (.8 + .2 * sin(p.x * 14.));
}

vec4 material(float m) {
  return m == BEAD ? vec4(.2, -1.5, 0., 0.) : vec4(.35, 1., 0., 0.);
}

float relief(float m, vec3 p) {
  return 0.;
}
