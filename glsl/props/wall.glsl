// The painted wall behind the desk, 4 m wide, facing +z.
#include "props/common.glsl"

vec2 map(vec3 p) {
  return vec2(sdBox(p / SCALE - vec3(0., 60., -1.), vec3(200., 60., 1.)) * SCALE, 1.);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  return COLOR * (.9 + .2 * noise(p * .08));
}

vec4 material(float m) {
  return vec4(.9, 0., .1, .02);
}

float relief(float m, vec3 p) {
  return noise(p * 1.5);
}
