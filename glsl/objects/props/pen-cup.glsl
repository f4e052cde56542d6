// An enamelled steel cup with a rolled rim and two pressed ribs, 9.5 cm tall. Its pencils are props of their own.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#define HAS_COAT

const float ENAMEL = 1., STEEL = 2.;
const float PEN_CUP_MIDDLE = 4.7;

vec2 map(vec3 p) {
  const float BASE_RADIUS = 3.4, FLARE = .025, HALF_SHEET = .06, WALL_TOP = 9.3;
  const float RIB_HEIGHT = .07, RIB_OFFSET = 3., RIB_HALF_WIDTH = .22, RIM_RADIUS = .17;
  const vec2 TOP_RIM = vec2(3.38, 9.33), BOTTOM_RIM = vec2(3.2, .17);  // (radius, height), before the flare.
  const float BOUND = .95;
  p /= SCALE;
  float ribs = RIB_HEIGHT * stripe(abs(p.y - PEN_CUP_MIDDLE) - RIB_OFFSET, RIB_HALF_WIDTH, RIB_HALF_WIDTH);
  vec2 q = vec2(length(p.xz) - FLARE * p.y - ribs, p.y);
  // The wall is the shell of an overlong cylinder, cut off at the top.
  float cylinder = roundRect(q - vec2(0., 20.2), vec2(BASE_RADIUS, 20.), .45);
  float wall = max(abs(cylinder + HALF_SHEET) - HALF_SHEET, p.y - WALL_TOP);
  float rims = min(length(q - TOP_RIM), length(q - BOTTOM_RIM)) - RIM_RADIUS;
  vec2 nearest = opU(vec2(wall, ENAMEL), vec2(rims, STEEL));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 CHIP_COLOR = vec3(.16, .15, .15);
  if (m == STEEL) return SECOND;
  // The enamel is chipped near the rims.
  float chips = smoothstep(.8, .83, noise(p / SCALE * 2.6) * smoothstep(3.2, 4.6, abs(p.y / SCALE - PEN_CUP_MIDDLE)));
  return mix(COLOR * (.94 + .1 * noise(p * .8)), CHIP_COLOR, chips);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == STEEL ? vec4(.25, 1., 0., 0.) : vec4(.3, 0., 0., .004);
}

// The clear coat's strength and roughness.
vec2 coat(float m) {
  return vec2(m == ENAMEL ? .8 : 0., .09);
}

float relief(float m, vec3 p) {
  return noise(p * 2.5);
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) { drAddPatina(surface, hit, footprint, .6); }
