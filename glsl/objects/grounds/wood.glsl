// Flat-sawn oak, with the grain along x. Each detail fades to its mean as it becomes smaller than a pixel.

// The variant's piece of the pattern: its rotation, its offset, and how pale and how red its stain is.
mat2 drPatternRotation() { return mat2(cos(PF(1)), sin(PF(1)), -sin(PF(1)), cos(PF(1))); }
vec2 drPatternOffset() { return PF(2) * vec2(70, 45); }
vec3 drStainTint() { return exp2(PF(3) * .4 + PF(4) * vec3(.07, -.07, -.12)); }

struct DrWood {
  float tone;   // From dark early wood at 0 to pale late wood at 1.
  float pores;
  vec2 slope;
};

// The knot of this part of the board: how far it pushes the grain aside, and the distance to it in its own radii.
vec2 drKnot(vec2 p) {
  const vec2 CELL = vec2(31, 12);
  const float FRACTION = .45, MIN_RADIUS = .22, EXTRA_RADIUS = .4;
  vec2 cell = floor(p / CELL);
  vec4 random = drRandom(vec3(cell, 6));
  vec2 inCell = p / CELL - cell - .5, offset = (inCell - (random.xy - .5) * .35) * CELL;
  float radius = MIN_RADIUS + EXTRA_RADIUS * random.z, has = step(random.w, FRACTION);
  vec2 scaled = offset / (radius * vec2(4.5, 2.4)), fade = 1. - 4. * inCell * inCell;
  float push = -offset.y * 1.25 / (1. + dot(scaled, scaled)) * fade.x * fade.y;
  return vec2(push * has, length(offset / (radius * vec2(1.45, 1))) + 20. * (1. - has));
}

DrWood drWood(vec2 p, float footprint) {
  const float RINGS_PER_CM = 2.3, MEAN_EARLY_WOOD = .22, ARCH_RINGS = 6.5;
  // Each detail's length along the grain and its width across it, in centimetres.
  const vec2 SWAY_SIZE = vec2(9, 3.2), PATCH_SIZE = vec2(13, 2.2), BAND_SIZE = vec2(4, .42);
  const vec2 STRIPE_SIZE = vec2(2.2, .11), STREAK_SIZE = vec2(1.1, .036), FIBRE_SIZE = vec2(.3, .012);
  const vec2 PORE_SIZE = vec2(.075, .0068), ARCH_SIZE = vec2(17, 4.6);

  vec3 sway = drNoiseGradient(p / SWAY_SIZE);
  vec2 knot = drKnot(p);
  float across = p.y + knot.x + .45 * sway.x + .09 * drNoise(p / vec2(2.8, 1.2) + 5.);
  // Where the saw ran nearly along a ring, the rings open into arches.
  float arches = drNoise(vec2(p.x, across) / ARCH_SIZE + 23.);
  float years = across * RINGS_PER_CM + ARCH_RINGS * arches + 1.25 * drNoise(vec2(p.x * .05, across * .9));
  float ring = fract(years);
  // Each growth ring has its own strength, which varies along the board.
  float vigour = .55 + .45 * drNoise(vec2(p.x * .16, floor(years) * 7.));
  float profile = smoothstep(0., .14, ring) * drFalloff(.15, .75, ring);
  float early = mix(MEAN_EARLY_WOOD, profile * vigour, drBandLimit(4.5, footprint));

  vec2 fibre = vec2(p.x, across);
  vec3 streak = drNoiseGradient(fibre / STREAK_SIZE + 31.) * drBandLimit(26., footprint);
  float finest = drBandLimit(95., footprint);
  float tone = .55 - .23 * early + .09 * drNoise(p / PATCH_SIZE + 9.) + .09 * drNoise(fibre / BAND_SIZE + 17.)
    + .075 * drNoise(fibre / STRIPE_SIZE + 3.) * drBandLimit(9., footprint) + .11 * streak.x
    + .11 * finest * drNoise(fibre / FIBRE_SIZE + 47.);
  float knotRings = drFastSin(vec3(knot.y * 2.1 + .5 * streak.x + 1.4 * drNoise(p * 2.6))).x;
  tone -= drFalloff(.75, 1.15, knot.y) * (.17 + .035 * knotRings + .1 * streak.x) + .07 * drFalloff(.8, 3.5, knot.y);

  // Pores are dashes, crowded into the early wood and gathered in runs.
  float crowd = drSaturate(.14 + early * .75 - .3 * streak.x);
  vec3 dash = drNoiseGradient(fibre / PORE_SIZE + 71.);
  float open = smoothstep(.6 - crowd, 1.25 - crowd, dash.x);
  float ridges = .007 * streak.z + .004 * sway.z + .007 * (early - MEAN_EARLY_WOOD);
  vec2 slope = vec2(0, ridges) + finest * (.1 + open) * dash.yz * vec2(.03, .1);
  return DrWood(tone, mix(.04 + .42 * crowd * crowd, open, finest), slope);
}

vec3 drWoodColor(DrWood wood, vec3 dark, vec3 middle, vec3 pale) {
  const float PORE_DARKNESS = .7;
  vec3 color = wood.tone < .5 ? mix(dark, middle, max(wood.tone * 2., 0.)) : mix(middle, pale, wood.tone * 2. - 1.);
  return drSrgbToLinear(color) * (1. - PORE_DARKNESS * wood.pores);
}
