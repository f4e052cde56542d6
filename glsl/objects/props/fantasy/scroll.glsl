// A roll of parchment, 10 cm long, lying along x and tied with a ribbon of the SECOND colour under a wax seal.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#include "objects/surfaces/paper.glsl"

const float PARCHMENT = 1., RIBBON = 2., WAX = 3.;
const float SCROLL_RADIUS = .7, SCROLL_HALF_LENGTH = 5., RIBBON_X = -3.2;

vec2 map(vec3 p) {
  const float PITCH = .19, HALF_LEAF = .022, TURNS = 2., TELESCOPE = .7, SEAL_RADIUS = .6;
  const float BOUND = .75;
  p /= SCALE;
  vec2 q = vec2(p.z, p.y - SCROLL_RADIUS);
  float r = length(q), wound = PITCH * (atan(q.x, q.y) / (2. * DR_PI) + .5), outermost = SCROLL_RADIUS - HALF_LEAF;
  float turn = clamp(floor((outermost - wound - r) / PITCH + .5), 0., TURNS);
  float leaf = abs(r - outermost + wound + turn * PITCH) - HALF_LEAF;
  // The distance steps at the leaf's free edge, so that edge is measured too.
  leaf = min(leaf, distance(q, vec2(0., -outermost)) - HALF_LEAF);
  float roll = max(leaf, abs(p.x + TELESCOPE * (r - SCROLL_RADIUS)) - SCROLL_HALF_LENGTH);
  float ribbon = roundRect(vec2(r - outermost + wound, p.x - RIBBON_X), vec2(.06, .3), .03);
  vec2 s = vec2(p.x - RIBBON_X, q.x);
  float face = length(s) + .04 * sin(s.x * 7.) * sin(s.y * 6. + 1.);
  float seal = sdExtrude(face - SEAL_RADIUS, q.y - SCROLL_RADIUS + .08, .15 - .05 * stripe(face, .38, .08), .08);
  vec2 nearest = opU(opU(vec2(roll, PARCHMENT), vec2(ribbon, RIBBON)), vec2(seal, WAX));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 STAIN_TINT = vec3(.7, .55, .36);
  p /= SCALE;
  float stain = .5 * smoothstep(.25, .9, fbm(p * vec3(.6, 2, 2) + SEED * 17.))
    + .7 * smoothstep(4.7, SCROLL_HALF_LENGTH, abs(p.x));
  return m == PARCHMENT ? COLOR * mix(vec3(1.), STAIN_TINT, min(stain, 1.)) : SECOND * (m == WAX ? 1. : .7);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == WAX ? vec4(.28, 0., .4, .03) : vec4(.75, 0., .3, .025);
}

float relief(float m, vec3 p) {
  return noise(p / SCALE * (m == WAX ? vec3(7.) : vec3(1., 4., 4.)));
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  DrSurface paper = drLevelled(surface);
  drAddPaper(paper, drOnSide(hit) / SCALE, footprint / SCALE, 1.4);
  if (hit.material == PARCHMENT) drCover(surface, paper);
}
