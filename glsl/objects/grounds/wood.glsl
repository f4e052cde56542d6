// Flat-sawn timber, with the grain along x. As in scans of real boards, it has about as much contrast at each size
// from a hand's width down to a pore's, and half of that does not follow the grain.
#include "objects/grounds/pattern.glsl"

// Contrasts are natural logarithms of the albedo, and lengths are in centimetres.
struct DrSpecies {
  vec3 color;        // The mean albedo.
  float ringWidth;
  float rings;       // How much darker a ring is at the end of its year.
  float streaks;     // Bands of pigment along the trunk.
  float mottle;      // Blotches and curl, where the fibres dip and rise.
  vec2 poreSize;
  vec2 poreDensity;  // In spring, and in the rest of the year.
  float pores;
  vec2 raySize;
  float rays;
};

struct DrWood {
  vec3 color;
  float pores;  // How much of the pixel is open.
  float early;  // 1 in the soft wood of spring.
  vec2 slope;
  vec4 fibres;  // Noises along the grain, for a finish to follow.
};

// Spindles in rows, in a fraction `density` of their places: their coverage, and the slope of their walls.
vec2 drDashes(vec2 p, vec2 size, float density, float footprint) {
  const float SPACING = 1.5, MEAN_COVER = .2;
  float across = p.y / (size.y * SPACING), row = floor(across);
  vec4 ofRow = drRandom(vec3(row, 1, 1));
  float along = p.x / (size.x * (.6 + 1.2 * ofRow.y * ofRow.y)) + 9. * ofRow.x;
  vec4 random = drRandom(vec3(floor(along), row, 2));
  float reach = .2 + .3 * random.x, fromMiddle = (fract(along) - .5 - (random.y - .5) * (1. - 2. * reach)) / reach;
  float halfWidth = (.18 + .22 * random.z) * drSaturate(1. - fromMiddle * fromMiddle);
  halfWidth *= drSaturate((density - random.w) * 5. + .2);
  float away = fract(across) - .5 - (ofRow.z - .5) * .25, pixel = footprint / (size.y * SPACING);
  float cover = drLine(away, halfWidth, clamp(pixel, .3, 1.)), resolved = drFalloff(.7, 1.7, pixel);
  return vec2(mix(MEAN_COVER * drSaturate(density), cover, resolved), -away * 4. * cover * resolved);
}

// `p` is measured from the board's middle line, and `board` is four random numbers that say where it lay in its log.
DrWood drWood(DrSpecies species, vec2 p, vec4 board, vec3 direction, float footprint) {
  const vec3 DARKER_IS_REDDER = vec3(.86, 1.04, 1.2);
  vec2 q = p + board.zw * 60.;
  vec4 sweep = drNoise4(q / vec2(19, 6.5)), sway = drNoise4(q / vec2(4.3, 1.9) + .4 * sweep.zw);
  vec4 blotch = drGrain(rot(.3) * q + .25 * sway.zw, vec2(.9, .55), footprint);
  vec4 dapple = drGrain(rot(-.4) * q + .08 * blotch.zw, vec2(.27, .17), footprint);
  float wander = .55 * sweep.x + .075 * sway.x + .011 * blotch.x + .0035 * dapple.x;
  vec2 fibre = vec2(q.x, q.y + wander);
  vec4 band = drGrain(fibre, vec2(6, .42), footprint);
  vec4 stripe = drGrain(fibre + vec2(.5 * band.w, 0), vec2(1.3, .105), footprint);
  vec4 streak = drGrain(fibre + vec2(.2 * stripe.w, 0), vec2(.33, .034), footprint);
  vec4 cells = drGrain(fibre + vec2(.06 * streak.w, 0), vec2(.06, .0125), footprint);

  // Rings are cones about the pith. Where the saw ran nearly along one it opens into an arch, with a feathered edge.
  float depth = 4. + 5. * board.y + 1.3 * drFastSin(vec3(q.x / 83.)).x + .75 * sweep.y + .085 * sway.y
    + .03 * band.x + .028 * stripe.x + .02 * streak.x;
  vec2 fromPith = vec2(p.y + wander + (board.x - .5) * 11., depth);
  float radius = length(fromPith), years = radius / species.ringWidth;
  years += 1.1 * drNoise(vec2(years * .45, 3));
  float season = fract(years), blur = footprint / species.ringWidth * (.25 + abs(fromPith.x) / radius);
  float resolved = drFalloff(.25, .7, blur), edge = .05 + blur;
  vec4 year = drRandom(vec3(floor(years), 8, 8));
  float begun = smoothstep(0., edge, season);
  float early = mix(.3, begun * drFalloff(.12, .35 + .35 * year.x, season), resolved);
  float late = mix(.25, season * season * drFalloff(1. - edge, 1., season) * (.4 + 1.1 * year.y), resolved);

  float density = mix(species.poreDensity.y, species.poreDensity.x, early) * (1. + .7 * stripe.y + .5 * sway.w);
  vec2 large = drDashes(fibre, species.poreSize, density, footprint);
  vec2 small = drDashes(fibre + 7., species.poreSize * vec2(.33, .6), .16 + .6 * density, footprint);
  vec2 ray = drDashes(fibre + 19., species.raySize, .3 + .2 * band.z, footprint);
  float pores = drSaturate(large.x * (1. + .6 * cells.y) + .55 * small.x);

  // Fibres shine across their length, so the curl in them changes with the side from which it is seen.
  float curl = drNoise(vec2(q.x * 1.5 + 1.3 * sway.x + .35 * band.y + .15 * stripe.y, q.y * .4));
  float figure = sway.z * .8 + blotch.y * .75 + curl * (.5 + .5 * sweep.w) * (.7 + direction.x);
  float tone = species.rings * (.25 - late) + species.streaks * (sweep.z + band.y + .6 * stripe.z)
    + species.mottle * (figure + .8 * dapple.y)
    + (.09 + .6 * species.streaks) * (streak.y + 1.15 * cells.x)
    + species.pores * (.2 - pores - .3 * density) + species.rays * (.06 - ray.x);
  vec3 hue = (sweep.w + .7 * band.z + .5 * blotch.z + .5 * streak.z) * species.streaks * vec3(.15, -.03, -.4);
  vec2 slope = vec2(.012 * cells.z, .014 * stripe.w + .025 * streak.z + .03 * cells.w + .13 * large.y + .06 * small.y);
  return DrWood(species.color * exp(tone * DARKER_IS_REDDER + hue), pores, early, slope, stripe + streak);
}
