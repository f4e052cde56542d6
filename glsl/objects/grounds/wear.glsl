// What use does to a finish. It is too dense and too faint to be counted, and shows mostly in the sheen.
#include "objects/grounds/pattern.glsl"

const vec3 DR_DUST_COLOR = vec3(.5, .45, .38);

struct DrStroke {
  float cover;
  vec2 along;
};

// One faint arc in a fraction `density` of the cells of a grid, turned differently for each `layer`. `bend` 1 curls it.
DrStroke drStroke(vec2 p, float layer, float cellSize, float density, float bend, float width, float footprint) {
  const float TURN_PER_LAYER = 1.1, MAX_CURVE = 8.;
  const float MIN_REACH = .12, EXTRA_REACH = .25;  // Half of an arc's length, in cells.
  vec2 q = rot(layer * TURN_PER_LAYER) * p / cellSize + layer * .37, cell = floor(q);
  vec4 random = drRandom(vec3(cell, layer));
  vec2 along = normalize(random.xy - .5 + 1e-4), offset = (q - cell - .5 - (random.zx - .5) * .25);
  vec2 s = vec2(dot(offset, along), along.x * offset.y - along.y * offset.x);
  float curve = bend * (random.z - .5) * MAX_CURVE, reach = MIN_REACH + EXTRA_REACH * fract(random.y * 17.);
  float offCurve = abs(s.y - curve * s.x * s.x * (1. + bend * s.x * 3.));
  float away = offCurve * cellSize * inversesqrt(1. + drSquare(2. * curve * s.x));
  // A stroke thinner than a pixel is drawn a pixel wide, and fainter.
  float spread = max(width, footprint), taper = drFalloff(reach * .5, reach, length(s));
  float cover = step(random.w, density) * drSaturate(1. - away / spread) * width / spread * taper;
  vec2 tangent = normalize(along + vec2(-along.y, along.x) * 2. * curve * s.x);
  return DrStroke(cover * (.35 + .65 * fract(random.x * 31.)), rot(-layer * TURN_PER_LAYER) * tangent);
}

// Gives a finish its orange peel and uneven gloss, and `amount` of scuffs, dents and grime.
void drAddWear(inout DrSurface surface, vec2 p, float footprint, float amount) {
#ifdef DR_SPOTLESS
  amount = 0.;
#endif
  p += drPatternOffset();
  vec4 area = drSpeckle(p, .37, footprint), smear = drSpeckle(p + .5 * area.zw, 1.7, footprint);
  vec4 peel = drSpeckle(p + .12 * smear.zw, 8., footprint), tooth = drSpeckle(p + .02 * peel.zw, 23., footprint);
  vec4 grit = drSpeckle(p, 58., footprint);
  float handled = area.x + .6 * smear.x + .4 * peel.x + .3 * tooth.x;
  float grime = amount * smoothstep(.45, 1.3, .6 * area.y + .55 * smear.y + .55 * peel.y + .5 * tooth.y + .3 * grit.y);
  float chips = amount * smoothstep(1.05, 1.5, .3 * handled - .35 * peel.y - .6 * tooth.y + .7 * grit.x);

  DrStroke small = drStroke(p, 1., .31, .45 + .6 * area.x, .1, .0025, footprint);
  DrStroke large = drStroke(p, 2., .83, .4 + .6 * area.x, .08, .002, footprint);
  DrStroke dent = drStroke(p, 3., 1.3, .45, .15, .035, footprint);
  surface.scratch = .45 * amount * (small.cover + large.cover) * (1. + tooth.z);
  surface.scratchAlong = small.cover > large.cover ? small.along : large.along;

  vec2 slope = .005 * smear.zw + .012 * peel.zw + .026 * tooth.zw + .04 * grit.zw
    + .07 * amount * dent.cover * dent.along.yx;
  surface.normal = normalize(surface.normal + vec3(slope.x, 0, slope.y));
  surface.roughness += (.015 + .02 * amount) * handled + .1 * grime + .2 * chips;
  surface.albedo *= exp((.05 * tooth.x + .07 * grit.x) * (.4 + amount) - grime * vec3(.42, .5, .55));
  surface.albedo = mix(surface.albedo, sqrt(surface.albedo) * .75, drSaturate(.6 * chips + .5 * surface.scratch));
}
