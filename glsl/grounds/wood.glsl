// Flat-sawn oak, with the grain along x. Each detail fades to its mean as it becomes smaller than a pixel.
struct DrWood {
  float tone;   // From dark early wood at 0 to pale late wood at 1.
  float pores;
  vec2 slope;
};

DrWood drWood(vec2 p, float footprint) {
  vec3 sway = drNoiseSlope(p / vec2(11, 3.2));
  float across = p.y + .5 * sway.x + .11 * drNoise(p / vec2(2.8, 1.2) + 5.);
  float years = across * 2.1 + .9 * drNoise(vec2(p.x * .03, across * .8)), ring = fract(years);
  float vigour = .35 + .65 * drRandom(vec3(floor(years), 3, 1)).x;
  float early = mix(.25, smoothstep(0., .1, ring) * smoothstep(.62, .15, ring) * vigour, drResolved(6., footprint));

  vec2 fibre = vec2(p.x, across);
  vec3 streak = drNoiseSlope(fibre / vec2(1.3, .045) + 31.);
  float fine = drResolved(22., footprint), finest = drResolved(75., footprint);
  float tone = .56 - .3 * early + .1 * drNoise(p / vec2(16, 2.6) + 9.) + .1 * drNoise(fibre / vec2(4, .4) + 17.)
    + .07 * drNoise(fibre / vec2(2.6, .13) + 3.) * drResolved(8., footprint) + .085 * streak.x * fine;

  // Pores are dashes, crowded into the early wood and gathered in runs.
  float crowd = early + .3 * streak.x * -fine, pores = .03 + .3 * crowd * crowd;
  vec2 slope = vec2(0, .0035 * streak.z * fine + .004 * sway.z + .008 * (early - .25));
  if (finest > 0.) {
    vec3 dash = drNoiseSlope(fibre / vec2(.1, .0105) + 71.);
    float open = smoothstep(.72 - .8 * crowd, 1.05 - .8 * crowd, dash.x);
    tone += .07 * finest * drNoise(fibre / vec2(.2, .009) + 47.);
    pores = mix(pores, open, finest);
    slope += finest * open * dash.yz * vec2(.012, .07);
  }
  return DrWood(tone, pores, slope);
}

vec3 drWoodColor(DrWood wood, vec3 dark, vec3 middle, vec3 pale) {
  vec3 color = wood.tone < .5 ? mix(dark, middle, max(wood.tone * 2., 0.)) : mix(middle, pale, wood.tone * 2. - 1.);
  return drLinear(color) * (1. - .7 * wood.pores);
}
