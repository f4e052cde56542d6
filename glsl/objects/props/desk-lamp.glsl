// An enamelled desk lamp with a jointed brass arm. Its shade, 14 cm across, looks down toward +z.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#define HAS_COAT

const float ENAMEL = 1., BRASS = 2., REFLECTOR = 3., BULB = 4.;
// The centre of the shade's opening, and the way that it faces.
const vec3 MOUTH = vec3(0., 24.6, 12.), AIM = vec3(0., -.565, .825);

vec2 map(vec3 p) {
  // Half sizes of round parts are (radius, half height). Joints are (z, y).
  const vec2 FOOT_HALF = vec2(6.5, .7), STEM_HALF = vec2(1.1, 1.), JOINT_HALF = vec2(1., .8);
  const vec2 SHOULDER = vec2(0., 2.), ELBOW = vec2(-4., 17.), WRIST = vec2(3.4, 30.5);
  const vec2 KNOB_PLACE = vec2(0., 4.3), KNOB_HALF = vec2(.45, .55), SOCKET_HALF = vec2(2.1, 2.2);
  const float ARM_RADIUS = .42, SHADE_RADIUS = 7., HALF_SHEET = .09, RIM_RADIUS = .2;
  const float SOCKET_DEPTH = 8., BULB_DEPTH = 4., BULB_RADIUS = 2.7;

  p /= SCALE;
  float r = length(p.xz);
  float foot = roundRect(vec2(r, p.y - FOOT_HALF.y), FOOT_HALF, .55);
  float base = smin(foot, roundRect(vec2(r, p.y - 1.5), STEM_HALF, .3), 1.2);

  float arm = length(vec2(min(segment(p.zy, SHOULDER, ELBOW), segment(p.zy, ELBOW, WRIST)), p.x)) - ARM_RADIUS;
  float joints = roundRect(vec2(min(distance(p.zy, ELBOW), distance(p.zy, WRIST)), p.x), JOINT_HALF, .25);
  float knob = roundRect(vec2(length(p.xz - KNOB_PLACE), p.y - 1.5), KNOB_HALF, .2);

  float deep = dot(MOUTH - p, AIM);
  vec2 q = vec2(length(p - MOUTH + AIM * deep), deep);
  float dome = length(q) - SHADE_RADIUS;
  float shade = min(max(abs(dome) - HALF_SHEET, -deep), length(q - vec2(SHADE_RADIUS, 0.)) - RIM_RADIUS);
  shade = smin(shade, max(roundRect(q - vec2(0., SOCKET_DEPTH), SOCKET_HALF, .9), -dome), .3);

  vec2 nearest = opU(vec2(base, ENAMEL), vec2(min(min(arm, joints), knob), BRASS));
  nearest = opU(nearest, vec2(shade, dome < -.03 && deep > RIM_RADIUS ? REFLECTOR : ENAMEL));
  nearest = opU(nearest, vec2(length(q - vec2(0., BULB_DEPTH)) - BULB_RADIUS, BULB));
  return vec2(nearest.x * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 BULB_COLOR = vec3(1., .88, .68), REFLECTOR_COLOR = vec3(1., .76, .46);
  if (m == BRASS) return SECOND * (.85 + .2 * noise(p * 1.5));
  return m == ENAMEL ? COLOR : m == BULB ? BULB_COLOR : REFLECTOR_COLOR;
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  const float BULB_GLOW = 14., REFLECTOR_GLOW = 2.5;  // Not physical: the reflector glows instead of being lit.
  if (m == ENAMEL) return vec4(.3, 0., 0., .003);
  return m == BRASS ? vec4(.3, 1., 0., .001) : vec4(.6, m == BULB ? -BULB_GLOW : -REFLECTOR_GLOW, 0., 0.);
}

// The clear coat's strength and roughness.
vec2 coat(float m) {
  return vec2(m == ENAMEL ? 1. : 0., .08);
}

float relief(float m, vec3 p) {
  return noise(p * 3.);
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) { drAddPatina(surface, hit, footprint, .5); }
