// Plain full-grain leather: pebbles between furrows, a few long creases, and a dye that has taken unevenly.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR * .9, PF(0)); }

// Cells of one unit: the distance from the furrow between two, and the way to the middle of the nearest.
vec3 drPebble(vec2 p) {
  vec2 corner = floor(p - .5), toNearest = vec2(0);
  float nearest = 9., next = 9.;
  for (int i = drZero; i < 4; i++) {
    vec2 cell = corner + vec2(i & 1, i >> 1), toMiddle = cell + .17 + .66 * drRandom(vec3(cell, 6)).xy - p;
    float far = length(toMiddle);
    next = min(next, max(far, nearest));
    toNearest = far < nearest ? toMiddle : toNearest;
    nearest = min(nearest, far);
  }
  return vec3(next - nearest, toNearest);
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const vec2 PEBBLE_FREQUENCY = vec2(7.5, 10);
  const float PEBBLE_SLOPE = .42, FURROW_WIDTH = .45, FURROW_SHADE = .14, CREASE_WIDTH = .07, PORE_FREQUENCY = 45.;
  vec2 q = drPatternRotation() * p + drPatternOffset();
  vec3 swell = drNoiseGradient(q * .3), cloud = drNoiseGradient(q * 1.4 + 9.), wobble = drNoiseGradient(q * 5.);
  vec2 warped = q + .05 * vec2(cloud.x, swell.x) + .03 * vec2(wobble.x, drNoise(q * 6. + 3.));
  vec3 pebble = drPebble(warped * PEBBLE_FREQUENCY);
  float grain = drBandLimit(16., footprint) * (.8 + .3 * cloud.x);
  float furrow = drFalloff(0., FURROW_WIDTH, pebble.x) * grain;
  vec3 line = drNoiseGradient((q + .08 * cloud.yz + .6 * swell.x) * vec2(.16, 1.1) + 21.);
  float crease = drFalloff(0., CREASE_WIDTH + footprint, abs(line.x)) * smoothstep(-.2, .7, -swell.x);
  vec3 pores = drNoiseGradient(q * PORE_FREQUENCY) * drBandLimit(PORE_FREQUENCY, footprint);

  vec2 slope = -pebble.yz * PEBBLE_SLOPE * (.7 * grain + .6 * furrow);
  slope += .025 * swell.yz + .01 * cloud.yz + .02 * pores.yz;
  slope = (slope - vec2(0, sign(line.x) * line.z * crease * .12)) * drPatternRotation();
  float tone = 1. + .28 * swell.x + .14 * cloud.x + .05 * wobble.x;
  tone *= (1. - FURROW_SHADE * furrow) * (1. - .25 * crease);
  float roughness = PF(0) + .15 * furrow + .15 * crease - .04 * swell.x;
  DrSurface surface = drBaseSurface(DR_GROUND_COLOR * tone, normalize(vec3(slope.x, 1, slope.y)), roughness);
  surface.f0 = .035;
  surface.cavity = 1. - .15 * furrow;
  return surface;
}
