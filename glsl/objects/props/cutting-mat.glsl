// An A4 cutting mat, 2 mm thick, with a centimetre grid and old knife cuts. uTex0 is its print.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"

const vec2 HALF = vec2(15., 11.);

vec2 map(vec3 p) {
  const float CORNER_RADIUS = .9, HALF_THICKNESS = .1;
  p /= SCALE;
  return vec2(sdExtrude(roundRect(p.xz, HALF, CORNER_RADIUS), p.y - HALF_THICKNESS, HALF_THICKNESS, .03) * SCALE, 1.);
}

vec3 albedo(float m, vec3 p, vec3 n) { return COLOR; }

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.55, 0., 0., 0.);
}

float relief(float m, vec3 p) { return 0.; }

// Healed cuts: pieces of parallel lines, in many directions.
float cuts(vec2 p, float footprint) {
  const int DIRECTIONS = 6;
  const float TURN = 1.13, SPACING = .7, HALF_WIDTH = .004;
  float marks = 0.;
  for (int i = drZero; i < DIRECTIONS; i++) {
    vec2 q = rot(float(i) * TURN + .2) * p;
    vec4 cut = drNoise4(vec2(q.x * .25, floor(q.y / SPACING) * 7. + float(i) * 99.));
    float away = (fract(q.y / SPACING) - .5 - .3 * cut.y) * SPACING;
    marks += drLine(away, HALF_WIDTH, footprint + .004) * smoothstep(.1, .9, cut.x);
  }
  return min(marks, 1.);
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float PRINT_OPACITY = .62, CUT_PALENESS = .07;
  vec2 p = hit.position.xz / SCALE;
  footprint /= SCALE;
  vec4 grain = drSpeckle(p, 37., footprint), worn = drSpeckle(p, .9, footprint);
  float texels = footprint * float(textureSize(uTex0, 0).x) / (2. * HALF.x), cut = cuts(p + SEED * 40., footprint);
  float print = hit.normal.y > .9 ? textureLod(uTex0, (p + .004 * grain.zw) / HALF * .5 + .5, log2(texels)).a : 0.;
  print *= drSaturate(.85 + .3 * grain.y + .3 * worn.y) * (1. - cut);
  surface.albedo *= exp(.22 * grain.x + .07 * worn.x);
  surface.albedo = mix(surface.albedo, drSrgbToLinear(SECOND), PRINT_OPACITY * print) + CUT_PALENESS * cut;
  surface.normal = drTilted(surface.normal, .12 * grain.zw);
  drAddPatina(surface, hit, footprint, .5);
}
