// Wear on a desk: scratches, dust and lint, each fixed to its place.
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

// All the scratches over a point, as one with the direction of the strongest.
DrStroke drScratches(vec2 p, float footprint) {
  const int LAYERS = 5;
  const float DENSITY = .75, BEND = .1, WIDTH = .003;
  DrStroke sum = DrStroke(0., vec2(1, 0));
  for (int i = drZero; i < LAYERS; i++) {
    DrStroke scratch = drStroke(p, float(i + 1), .6 + .5 * float(i), DENSITY, BEND, WIDTH, footprint);
    sum = DrStroke(sum.cover + scratch.cover, scratch.cover > sum.cover ? scratch.along : sum.along);
  }
  return sum;
}

// How much pale dust and lint covers a point.
float drDust(vec2 p, float footprint) {
  const float SPECK_CELL = .42, SPECK_FRACTION = .26, MIN_SIZE = .002, EXTRA_SIZE = .008;
  const float LINT_LAYER = 12., LINT_CELL = 1.1, LINT_FRACTION = .16, LINT_WIDTH = .0045;
  vec2 q = p / SPECK_CELL, cell = floor(q);
  vec4 random = drRandom(vec3(cell, 9));
  float size = MIN_SIZE + EXTRA_SIZE * random.z * random.z * random.z, spread = max(size, footprint * .8);
  float fromSpeck = distance(q, cell + .15 + .7 * random.xy) * SPECK_CELL;
  float speck = step(random.w, SPECK_FRACTION) * drFalloff(spread * .6, spread * 1.3, fromSpeck);
  float lint = drStroke(p, LINT_LAYER, LINT_CELL, LINT_FRACTION, 1., LINT_WIDTH, footprint).cover;
  return max(speck * drSquare(size / spread), lint);
}

void drAddWear(inout DrSurface surface, vec2 p, vec3 direction, float footprint, float amount) {
  const float FADE_FROM = .02, GONE_AT = .04;  // Pixel widths, in centimetres.
#ifdef DR_SPOTLESS
  return;
#endif
  if (footprint > GONE_AT) return;
  float fade = amount * drFalloff(FADE_FROM, GONE_AT, footprint), dust = drDust(p, footprint) * fade;
  DrStroke scratches = drScratches(p, footprint);
  surface.scratch = scratches.cover * fade;
  surface.scratchAlong = scratches.along;
  surface.albedo = mix(surface.albedo, DR_DUST_COLOR, dust * .8);
}
