// A burning candle in a brass dish with a finger ring toward +x. EXTRA(0) is the height of its wax.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"

#define TOP EXTRA(0)
// Wax's id runs from 4 to 5 toward the top, so that material() can make it glow near the flame.
const float BRASS = 1., WICK = 2., FLAME = 3., WAX = 4.;
const float CANDLE_GLOW_DEPTH = 2.4;

vec2 map(vec3 p) {
  // The dish's profile, as (radius, height).
  const vec2 DISH_CENTER = vec2(0., .1), DISH_BEND = vec2(2.3, .1), DISH_EDGE = vec2(3., .55);
  const vec2 LIP = vec2(3.05, .58), RING_CENTER = vec2(3.85, 1.05);
  const float HALF_SHEET = .09, LIP_RADIUS = .12, RING_RADIUS = .85, RING_WIRE = .11;
  const float WAX_RADIUS = 1.5, WELL_RADIUS = 1.55, WELL_ABOVE_TOP = .95;
  const vec2 POOL_CENTER = vec2(.2, .55), POOL_HALF = vec2(1.5, .13);
  const vec3 WICK_TIP = vec3(.08, .75, .2), FLAME_BASE = vec3(.03, .95, 0.), FLAME_TIP = vec3(.12, 2.3, 0.);
  const float WICK_DEPTH = .6, WICK_RADIUS = .06, FLAME_RADIUS = .28;
  const float BOUND = .8;

  p /= SCALE;
  float r = length(p.xz);
  vec2 q = vec2(r, p.y);
  float dish = min(segment(q, DISH_CENTER, DISH_BEND), segment(q, DISH_BEND, DISH_EDGE)) - HALF_SHEET;
  dish = smin(dish, length(vec2(r - LIP.x, p.y - LIP.y)) - LIP_RADIUS, .05);
  float ring = length(vec2(length(p.xy - RING_CENTER) - RING_RADIUS, p.z * .6)) - RING_WIRE;

  // The rim burns down unevenly, and the wax has run over where it is lowest.
  vec3 melt = drFastSin(p.xzx * vec3(.43, .37, .9) + p.zxz * vec3(.2, -.31, .7) + SEED * 9. + vec3(0, 0, .12 * p.y));
  float rim = TOP - .2 + .1 * p.x - .09 * p.z + dot(melt, vec3(.09, .08, .04));
  float wax = smax(r - WAX_RADIUS + .025 * melt.z, abs(p.y - rim * .5 - .05) - rim * .5, .2);
  wax = smax(wax, WELL_RADIUS - length(vec3(p.x, min(p.y - TOP - WELL_ABOVE_TOP, 0.), p.z)), .16);
  float runs = sdRoundCone(p, vec3(-.75, TOP - .5, 1.25), vec3(-.8, TOP * .42, 1.32), .1, .2);
  runs = min(runs, sdRoundCone(p, vec3(.2, TOP - .45, 1.42), vec3(.3, .35, 1.55), .09, .2));
  runs = min(runs, sdRoundCone(p, vec3(-1.38, TOP - .5, -.3), vec3(-1.5, TOP * .25, -.38), .13, .17));
  runs = min(runs, sdRoundCone(p, vec3(.9, TOP - .3, -1.08), vec3(.98, TOP - 1.1, -1.15), .1, .17));
  runs += .025 * drFastSin(vec3(p.y * 1.9 + p.x)).x;
  float pool = roundRect(vec2(length(p.xz - POOL_CENTER) + .14 * (melt.x + melt.y), p.y - .25), POOL_HALF, .12);
  wax = smin(wax, min(runs, pool), .09);

  vec3 f = p - vec3(0., TOP - WICK_DEPTH, 0.);
  float wick = sdCapsule(f, vec3(0.), WICK_TIP, WICK_RADIUS);
  float flame = sdRoundCone(f, FLAME_BASE, FLAME_TIP, FLAME_RADIUS, .03);
  // Its root narrows round the wick.
  flame = smin(flame, sdRoundCone(f, vec3(.02, .42, 0.), FLAME_BASE, .09, FLAME_RADIUS - .03), .05);

  vec2 nearest = opU(vec2(wax, WAX + smoothstep(TOP - CANDLE_GLOW_DEPTH, TOP, p.y)), vec2(min(dish, ring), BRASS));
  nearest = opU(opU(nearest, vec2(wick, WICK)), vec2(flame, FLAME));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 WICK_COLOR = vec3(.06, .04, .03), LIT_WAX_TINT = vec3(1., .84, .66);
  const vec3 FLAME_ROOT = vec3(.16, .13, .19), FLAME_CORE = vec3(1., .86, .55), FLAME_END = vec3(1., .55, .18);
  p /= SCALE;
  if (m == BRASS) return SECOND;
  if (m == WICK) return WICK_COLOR;
  if (m == FLAME) {
    float up = p.y - TOP;
    return mix(FLAME_ROOT, mix(FLAME_CORE, FLAME_END, smoothstep(.7, 1.8, up)), smoothstep(-.2, .2, up));
  }
  return COLOR * mix(vec3(1.), LIT_WAX_TINT, smoothstep(TOP - CANDLE_GLOW_DEPTH, TOP - .2, p.y));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  const float FLAME_GLOW = 7., WAX_GLOW = .42;
  if (m == BRASS) return vec4(.26, 1., 0., .006);
  if (m == FLAME) return vec4(1., -FLAME_GLOW, 0., 0.);
  return vec4(.38, -WAX_GLOW * max(m - WAX, 0.) * (m - WAX), .8, .01);
}

float relief(float m, vec3 p) {
  return noise(p / SCALE * (m == BRASS ? vec3(4.) : vec3(4., .8, 4.)));
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  vec3 p = hit.position / SCALE;
  drAddPatina(surface, hit, footprint, hit.material == BRASS ? 1. : .3);
  // Round the wick the wax is molten, and its thin wall lets most light through.
  float molten = step(WAX, hit.material) * drFalloff(.75, .95, length(p.xz));
  surface.roughness = mix(surface.roughness, .08, molten);
  surface.albedo *= mix(vec3(1), vec3(.75, .6, .38), molten);
  surface.emission *= hit.material < WAX ? vec3(1) : vec3(1.3, .85, .55) * (.5 + 1. * noise(p * vec3(2.2, .7, 2.2)));
}
