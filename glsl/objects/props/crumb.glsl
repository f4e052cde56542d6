// A crumb about a millimetre long: a few lumps, different for each SEED. EXTRA(0) draws it out into a curl of rubber.
#include "objects/props/common.glsl"

vec2 map(vec3 p) {
  const float MIN_REACH = .02, CURL_REACH = .13, MAX_BEND = 2.5, THIN_RADIUS = .014, THICK_RADIUS = .027;
  const vec3 LUMP_HALF = vec3(.022, .02, .018);
  const float LUMP_SCATTER = .06;
  const float BOUND = .9;
  p /= SCALE;
  vec3 random = fract(SEED * vec3(7.13, 13.7, 29.3)) - .5;
  float reach = MIN_REACH + CURL_REACH * EXTRA(0);
  p.z -= MAX_BEND * random.x * min(p.x * p.x, .03);
  float body = sdRoundCone(p, vec3(-reach, .016, 0.), vec3(reach * .6, .026, 0.), THIN_RADIUS, THICK_RADIUS);
  float lump = sdRoundBox(p - vec3(random.y * LUMP_SCATTER, LUMP_HALF.y, random.z * LUMP_SCATTER), LUMP_HALF, .008);
  return vec2(smin(body, lump, .012) * BOUND * SCALE, 1.);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  return COLOR * (.75 + .4 * noise(p * 35. + SEED * 9.));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.8, 0., .5, .008);
}

float relief(float m, vec3 p) {
  return noise(p * 60.);
}
