// A burning tea light in a pressed metal cup.
#include "objects/props/common.glsl"

// Wax's id runs from 4 to 5 toward the wick, so that material() can make it glow there.
const float CUP = 1., WICK = 2., FLAME = 3., WAX = 4.;
const float RADIUS = 1.6, HEIGHT = 1.3, WAX_TOP = 1.08;

vec2 map(vec3 p) {
  const float HALF_SHEET = .025, LIP_RADIUS = .05, FLAME_RADIUS = .24;
  p /= SCALE;
  vec2 q = vec2(length(p.xz), p.y);
  float cup = segment(q, vec2(RADIUS - .05, 0.), vec2(RADIUS, HEIGHT)) - HALF_SHEET;
  cup = min(cup, length(q - vec2(RADIUS + .02, HEIGHT)) - LIP_RADIUS);
  float wax = max(q.x - RADIUS + .04, p.y - WAX_TOP);
  vec3 f = p - vec3(0., WAX_TOP, 0.);
  float wick = sdCapsule(f, vec3(0.), vec3(.05, .45, .08), .04);
  float flame = sdRoundCone(f, vec3(.02, .7, 0.), vec3(.1, 1.75, 0.), FLAME_RADIUS, .03);
  flame = smin(flame, sdRoundCone(f, vec3(.02, .28, 0.), vec3(.02, .7, 0.), .08, FLAME_RADIUS - .03), .05);
  vec2 nearest = opU(vec2(wax, WAX + 1. - .8 * smoothstep(0., RADIUS, q.x)), vec2(cup, CUP));
  nearest = opU(opU(nearest, vec2(wick, WICK)), vec2(flame, FLAME));
  return vec2(nearest.x * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 FLAME_ROOT = vec3(.2, .2, .4), FLAME_CORE = vec3(1., .86, .55), FLAME_END = vec3(1., .55, .18);
  p /= SCALE;
  float up = p.y - WAX_TOP;
  if (m == CUP) return COLOR * (.85 + .15 * noise(p * vec3(2., 30., 2.)));
  if (m == WICK) return vec3(.06, .04, .03);
  if (m == FLAME) return mix(FLAME_ROOT, mix(FLAME_CORE, FLAME_END, smoothstep(.9, 1.8, up)), smoothstep(.2, .55, up));
  return SECOND;
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  const float FLAME_GLOW = 7., WAX_GLOW = .5;
  if (m == CUP) return vec4(.3, 1., 0., .004);
  if (m == FLAME) return vec4(1., -FLAME_GLOW, 0., 0.);
  return vec4(.12, -WAX_GLOW * max(m - WAX, 0.) * (m - WAX), .8, 0.);
}

float relief(float m, vec3 p) {
  return noise(p / SCALE * 3.);
}
