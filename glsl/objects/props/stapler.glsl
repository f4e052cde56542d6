// A desk stapler, 13 cm long, with its jaw toward -x. EXTRA: the cosine and sine of the angle by which its jaw is moved.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#define HAS_COAT

const float PAINT = 1., STEEL = 2., RUBBER = 3.;
const vec3 STAPLER_BRUSH_FREQUENCY = vec3(.5, 25., 25.);

vec2 map(vec3 p) {
  const vec2 BASE_HALF = vec2(6.5, 1.7), CHEEK_CENTER = vec2(5., 1.5), CHEEK_HALF = vec2(1.15, 1.2);
  const vec2 ANVIL_HALF = vec2(.85, 1.), HINGE = vec2(5.1, 1.8), SLOT_HALF = vec2(1.3, .11);
  const vec3 MAGAZINE_HALF = vec3(5.7, .5, .78), CAP_HALF = vec3(6.2, 1.15, 1.2);
  const float BASE_Y = .5, BASE_HALF_HEIGHT = .32, SOLE_INSET = .15, CHEEK_Z = 1.2, ANVIL_Y = .82, GROOVE_RADIUS = .07;
  const float ARM_COSINE = .995, ARM_SINE = .1;  // Of the angle at which the arm stands open.
  const float PIN_RADIUS = .28, PIN_HALF_LENGTH = 1.42, CROWN_CURVE = .012;
  const float BOUND = .95;

  p /= SCALE;
  float plan = roundRect(p.xz, BASE_HALF, 1.3);
  float base = sdExtrude(plan, p.y - BASE_Y, BASE_HALF_HEIGHT, .22);
  float cheeks = sdExtrude(roundRect(p.xy - CHEEK_CENTER, CHEEK_HALF, .9), abs(p.z) - CHEEK_Z, .12, .08);
  float sole = sdExtrude(plan + SOLE_INSET, p.y - .12, .12, .05);
  float anvil = sdExtrude(roundRect(p.xz + vec2(4.9, 0.), ANVIL_HALF, .35), p.y - ANVIL_Y, .06, .03);
  anvil = max(anvil, GROOVE_RADIUS - length(vec3(p.x + 5., p.y - .89, max(abs(abs(p.z) - .32) - .18, 0.))));

  // The arm's frame has its origin at the hinge.
  vec3 arm = vec3(p.xy - HINGE, p.z);
  arm.xy = vec2(arm.x * ARM_COSINE - arm.y * ARM_SINE, arm.x * ARM_SINE + arm.y * ARM_COSINE);
  arm.xy = vec2(arm.x * EXTRA(0) - arm.y * EXTRA(1), arm.x * EXTRA(1) + arm.y * EXTRA(0));
  float magazine = sdRoundBox(arm + vec3(5., .05, 0.), MAGAZINE_HALF, .06);
  magazine = max(magazine, -roundRect(arm.xy + vec2(7.5, .15), SLOT_HALF, .1));
  float pin = sdExtrude(length(arm.xy) - PIN_RADIUS, p.z, PIN_HALF_LENGTH, .08);
  float crown = CROWN_CURVE * (arm.x + 7.) * (arm.x + 7.);
  float cap = sdRoundBox(arm + vec3(5., -.65 + min(crown, 1.), 0.), CAP_HALF, .85);
  cap = smax(cap, .22 - arm.y, .12);

  float painted = min(smin(base, cheeks, .2), cap * BOUND), steel = min(min(anvil, magazine), pin);
  vec2 nearest = opU(vec2(painted, PAINT), vec2(steel, STEEL));
  nearest = opU(nearest, vec2(sole, RUBBER));
  return vec2(nearest.x * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 RUBBER_COLOR = vec3(.09);
  return m == PAINT ? COLOR : m == STEEL ? SECOND * (.9 + .12 * noise(p * STAPLER_BRUSH_FREQUENCY)) : RUBBER_COLOR;
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == PAINT ? vec4(.3, 0., 0., .002) : m == STEEL ? vec4(.26, 1., 0., .0006) : vec4(.7, 0., 0., 0.);
}

// The clear coat's strength and roughness.
vec2 coat(float m) {
  return vec2(m == PAINT ? 1. : 0., .08);
}

float relief(float m, vec3 p) {
  return noise(p * (m == STEEL ? STAPLER_BRUSH_FREQUENCY : vec3(4.)));
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) { drAddPatina(surface, hit, footprint, .5); }
