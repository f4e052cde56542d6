// A sharpened hexagonal pencil lying on one flat, 17 cm long, with its point toward -x.
// EXTRA: the length by which each half of it is shortened, for a stub.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#define HAS_COAT

const float PAINT = 1., CEDAR = 2., GRAPHITE = 3., FERRULE = 4., RUBBER = 5.;
const float APOTHEM = .36;
const float PENCIL_FERRULE_X = 7.1;

// The same place on a whole pencil.
vec3 onWhole(vec3 p) { return p / SCALE + vec3(sign(p.x) * EXTRA(0), 0., 0.); }

vec2 map(vec3 p) {
  const vec2 FLAT_NORMAL = vec2(.866, .5);  // 30 degrees.
  const float CONE_SLOPE = .17, CONE_COSINE = .985, CONE_LENGTH = 8.6;  // The length is from x = 0 to the apex.
  const float POINT_X = -8.5, LEAD_END_X = -7.93, WOOD_END_X = 6.6, RUBBER_X = 7.9;
  const vec2 FERRULE_HALF = vec2(.7, .36), RUBBER_HALF = vec2(.6, .325);  // Half length and radius.

  p = onWhole(p) - vec3(0., APOTHEM, 0.);
  float r = length(p.yz);
  vec2 q = abs(p.zy);
  float hexagon = smax(q.y, dot(q, FLAT_NORMAL), .1) - APOTHEM;
  float cone = smax((r - CONE_SLOPE * (p.x + CONE_LENGTH)) * CONE_COSINE, POINT_X - p.x, .03);
  float wood = max(max(hexagon, cone), p.x - WOOD_END_X);
  vec2 nearest = vec2(wood, cone < hexagon ? PAINT : p.x < LEAD_END_X + .25 * p.y ? GRAPHITE : CEDAR);
  nearest = opU(nearest, vec2(roundRect(vec2(p.x - PENCIL_FERRULE_X, r), FERRULE_HALF, .03), FERRULE));
  nearest = opU(nearest, vec2(roundRect(vec2(p.x - RUBBER_X, r), RUBBER_HALF, .16), RUBBER));
  return vec2(nearest.x * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 GRAPHITE_COLOR = vec3(.17, .17, .19), FERRULE_COLOR = vec3(.8, .7, .48);
  const vec3 RUBBER_COLOR = vec3(.76, .42, .38), DARK_CEDAR = vec3(.68, .52, .35), PALE_CEDAR = vec3(.83, .71, .5);
  const float STAMP_X = 3.2, STAMP_HALF_LENGTH = 1.9, STAMP_HALF_HEIGHT = .09, LETTER_PITCH = .2;

  p = onWhole(p);
  if (m == GRAPHITE) return GRAPHITE_COLOR;
  if (m == FERRULE) return FERRULE_COLOR;
  if (m == RUBBER) return RUBBER_COLOR * (1. - .45 * smoothstep(8.2, 8.6, p.x) * noise(p * 7.));
  if (m == CEDAR) {
    float grain = .6 * noise(p * vec3(.2, 2., 16.)) + .4 * noise(p * vec3(2., 50., 44.));
    vec3 cedar = mix(DARK_CEDAR, PALE_CEDAR, smoothstep(.25, .7, grain));
    return cedar * (1. - .3 * drFalloff(-7.95, -7.5, p.x));
  }
  // The maker's stamp: a row of letter-sized marks on the upper flat.
  float stamp = stripe(p.x - STAMP_X, STAMP_HALF_LENGTH, .01) * stripe(p.z, STAMP_HALF_HEIGHT, .01) * step(.9, n.y);
  stamp *= step(.05, every(p.x, LETTER_PITCH)) * step(.42, noise(vec3(p.x * 22., p.z * 16., 0.)));
  return mix(COLOR * (.95 + .08 * noise(p * vec3(.6, 6., 6.))), SECOND, stamp);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  if (m == PAINT) return vec4(.34, 0., 0., .002);
  if (m == GRAPHITE) return vec4(.36, .45, 0., .002);
  if (m == FERRULE) return vec4(.3, 1., 0., .012);
  return vec4(.78, 0., .2, .004);
}

// The clear coat's strength and roughness.
vec2 coat(float m) {
  return vec2(m == PAINT ? 1. : 0., .09);
}

float relief(float m, vec3 p) {
  p = onWhole(p);
  if (m == FERRULE) return sin(p.x * 42.) * step(.25, abs(p.x - PENCIL_FERRULE_X));
  // Sharpening with a knife has left nine facets.
  if (m == CEDAR) return 2.2 * abs(sin(atan(p.y - APOTHEM, p.z) * 4.5 + p.x * .7)) + noise(p * vec3(1.5, 22., 22.));
  return m == RUBBER ? noise(p * 30.) : noise(p * vec3(1.5, 22., 22.));
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) { drAddPatina(surface, hit, footprint, .45); }
