// A corked glass bottle. COLOR is its liquid and SECOND its glass.
// EXTRA: the body's radius, height and rounding, the neck's radius, the lip's height, and the liquid's level.
#define HAS_COAT
#define DR_SEE_THROUGH
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"

#define RADIUS EXTRA(0)
#define SHOULDER EXTRA(1)
#define ROUNDING EXTRA(2)
#define NECK EXTRA(3)
#define LIP EXTRA(4)
#define LEVEL EXTRA(5)

const float GLASS = 1., CORK = 2., TWINE = 3.;

vec2 map(vec3 p) {
  const float LIP_RADIUS = .15, CORK_HALF_HEIGHT = .45, CORK_TAPER = .08, TWINE_RADIUS = .06;
  const float SUNK = .12;  // The fraction of the rounding that is below the desk, which leaves a foot to stand on.
  const float BOUND = .95;
  p /= SCALE;
  vec2 q = vec2(length(p.xz), p.y);
  float sunk = SUNK * ROUNDING;
  float body = roundRect(q - vec2(0., (SHOULDER - sunk) / 2.), vec2(RADIUS, (SHOULDER + sunk) / 2.), ROUNDING);
  float glass = smin(body, roundRect(q - vec2(0., (LIP + 1.) / 2.), vec2(NECK, (LIP - 1.) / 2.), .05), .5 * NECK);
  glass = smin(smax(glass, -p.y, .1), distance(q, vec2(NECK, LIP - LIP_RADIUS)) - LIP_RADIUS, .08);
  vec2 c = q - vec2(CORK_TAPER * (p.y - LIP), LIP + .3);
  float cork = roundRect(c, vec2(NECK - .1, CORK_HALF_HEIGHT), .08);
  float twine = length(vec2(q.x - NECK - .03, abs(p.y - LIP + .48) - TWINE_RADIUS)) - TWINE_RADIUS;
  vec2 nearest = opU(opU(vec2(glass, GLASS), vec2(cork, CORK)), vec2(twine, TWINE));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 CORK_COLOR = vec3(.66, .48, .3), TWINE_COLOR = vec3(.6, .5, .34);
  p /= SCALE;
  if (m == GLASS) return p.y < LEVEL ? COLOR * .11 : SECOND * .08;
  return (m == CORK ? CORK_COLOR : TWINE_COLOR)
    * (.62 + .4 * smoothstep(.1, .45, .5 * noise(p * vec3(9, 22, 9)) + .5 * noise(p * 31.) - .1));
}

// Not physical: a ray crosses the body once, and the liquid glows a little by itself.
void drDescribeInterior(inout DrSurface surface, float m, vec3 p, vec3 direction) {
  const float INDEX = 1.36, WALL = .16, WET_GAIN = 1.5;
  const float GLOW = .24, FOCUS_GLOW = 1.5, MENISCUS_GLOW = .16;
  if (m != GLASS) return;
  vec3 n = surface.normal;
  p /= SCALE;
  float facing = drSaturate(-dot(direction, n));
  bool isWet = p.y < LEVEL;
  // Empty glass bends a ray only near its outline.
  vec3 bent = mix(direction, refract(direction, n, 1. / INDEX), isWet ? 1. : drSquare(1. - facing));
  float chord = max(-2. * dot(p.xz, bent.xz) / max(dot(bent.xz, bent.xz), .05), 0.);
  float toLevel = (p.y - LEVEL) / max(-bent.y, 1e-3);
  surface.refracted = normalize(2. * bent - direction);

  vec3 liquid = drSrgbToLinear(COLOR), within = p + bent * chord * .4;
  float swirl = .25 + 1.5 * drSquare(noise(within * vec3(1.1, 2., 1.1) + SEED * 30.));
  // The liquid is a lens, which gathers the room's light low down.
  float focus = pow(facing, 7.) * (1. - smoothstep(0., LEVEL * .75, p.y));
  // A longer way through the liquid deepens its colour.
  vec3 wet = isWet || toLevel < chord ? liquid * mix(liquid + .2, vec3(1), focus) : vec3(0);
  vec3 dry = isWet || toLevel < chord ? vec3(0) : drSrgbToLinear(SECOND);
  float meniscus = stripe(p.y - LEVEL, .03, .03) + (isWet ? 0. : .4 * stripe(toLevel - chord, .06, .06));
  vec3 glow = wet * GLOW * swirl * pow(facing, 3.) + (isWet ? (liquid + .03) * FOCUS_GLOW * focus : vec3(0))
    + (liquid + .2) * MENISCUS_GLOW * meniscus * swirl;
  // The wall and the thick foot are dark, but for a line of trapped light.
  float hollow = mix(.3, 1., smoothstep(.3, .45, facing) * smoothstep(WALL, 2. * WALL, p.y));
  float line = stripe(facing - .27, .04, .05);
  surface.transmission = dry * hollow * .85 + line;
  surface.translucency = wet * WET_GAIN * hollow * facing * facing;
  surface.emission += glow * hollow + (.04 + liquid * .06) * line;
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == GLASS ? vec4(.06, 0., .6, .024) : vec4(.85, 0., .1, .012);
}

vec2 coat(float m) {
  return vec2(m == GLASS ? 1. : 0., .05);
}

// Blown glass is never quite even.
float relief(float m, vec3 p) {
  return noise(p / SCALE * (m == GLASS ? 1.3 : 19.));
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  surface.coatNormal = surface.normal;
  drAddPatina(surface, hit, footprint, .55);
  // The liquid has left a film above its level, and the glass has seeds of air in it.
  vec3 p = hit.position / SCALE;
  float film = drFalloff(0., .5 * noise(p * vec3(3, .4, 3)), p.y - LEVEL), seeds = smoothstep(.88, .96, noise(p * 17.));
  surface.transmission *= mix(vec3(1), COLOR, .5 * film);
  surface.emission += hit.material == GLASS ? .1 * seeds * (COLOR + .4) : vec3(0);
}
