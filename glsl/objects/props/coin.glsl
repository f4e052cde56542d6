// A hammered coin, 2.3 cm across, struck with a cross and pellets inside a beaded ring.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"

vec2 map(vec3 p) {
  const vec2 FLAN_HALF = vec2(1.11, .088);
  const float OUT_OF_ROUND = .03, BOUND = .85;
  p /= SCALE;
  vec3 lobes = drFastSin(p.xzx * vec3(.45, .55, .9) + p.zxz * vec3(.2, -.3, .8) + SEED * vec3(40, 23, 9));
  float r = length(p.xz) + OUT_OF_ROUND * dot(lobes, vec3(.8, .7, .35));
  return vec2(roundRect(vec2(r, p.y - FLAN_HALF.y), FLAN_HALF, .05) * BOUND * SCALE, 1.);
}

// The distance to a Lombardic capital, one unit to each side: a stem or two with serifs, and a bowl, a bar or a slant.
float capital(vec2 p, vec4 random) {
  float stemAt = random.x < .45 ? abs(p.x) - .5 : p.x + .45;
  float stem = length(vec2(stemAt, max(abs(p.y) - .8, 0.))) - .16 * min(p.y * p.y, .8);
  float bowl = abs(length((p - vec2(-.1, .35 * step(.5, random.z))) / vec2(.7, .8 - .35 * step(.5, random.z))) - 1.)
    * .6;
  float slant = random.w < .4 ? 0. : .7;
  float bar = segment(p, vec2(-.5, slant), vec2(.5, -slant));
  return random.y < .15 ? bowl : min(stem, random.y < .45 ? bowl + step(p.x, -.45) : bar);
}

// The height of the design from 0 to 1. The die struck it a little off centre.
float strike(vec2 p) {
  const float CROSS_RADIUS = .54, PELLET_OFFSET = .27, PELLET_RADIUS = .06, BEAD_RADIUS = .022, SOFT = .022;
  const float BEAD_ANGLE = 2. * DR_PI / 64., LETTERS = 22., LEGEND_RING = .815, LEGEND_HALF_BAND = .205;
  p += .05 * drFastSin(SEED * vec3(13, 29, 0)).xy;
  float r = length(p), angle = atan(p.y, p.x), place = angle * LETTERS / (2. * DR_PI);
  vec2 q = abs(p), inLetter = vec2((fract(place) - .5) * 2.3, (r - LEGEND_RING) / .115);
  float arms = stripe(min(q.x, q.y), .04 + .4 * r * r * r, SOFT) * stripe(r, CROSS_RADIUS, SOFT);
  float pellets = stripe(distance(q, vec2(PELLET_OFFSET)), PELLET_RADIUS, 2. * SOFT);
  float beads = length(vec2(abs(r - LEGEND_RING) - LEGEND_HALF_BAND, every(angle, BEAD_ANGLE) * r * .7));
  float legend = stripe(capital(inLetter, drRandom(vec3(floor(place), 2, 2))), .21, .14);
  return max(max(arms, pellets), max(stripe(beads, BEAD_RADIUS, SOFT), legend));
}

vec3 albedo(float m, vec3 p, vec3 n) { return COLOR; }

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.3, .92, 0., .016);
}

float relief(float m, vec3 p) {
  return strike(p.xz / SCALE) * (.5 + .7 * noise(p * 1.3 + SEED * 50.)) + 1.3 * noise(p * 2.7);
}

// Handling polishes the raised parts and leaves dirt beside them.
void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float REACH = .035;
  vec2 p = hit.position.xz / SCALE;
  float proud = strike(p), beside = .5 * (strike(p + REACH) + strike(p - REACH));
  float dirt = drSaturate(.2 + 1.1 * beside + .3 * drNoise(p * 3. + SEED * 50.)) * (1. - proud)
    * drSaturate(hit.normal.y);
  hit.position += SEED * 20.;
  drAddPatina(surface, hit, footprint, 1. - .6 * proud);
  surface.albedo *= 1. - dirt * vec3(.72, .76, .76);
  surface.roughness += .3 * dirt;
}
