// Clear resin, poured by hand: a ribbon of pigment swirled through it, and metal flakes hanging at every depth.
#define DR_CLEAR
#define DR_PIGMENT
#define DR_FLAKES
#define DR_FLAKE_COLOR drFirstParams[5].rgb
#define DR_FLAKE_FRACTION drFirstParams[5].w
#define DR_SWIRL PF(24)
#include "objects/dice/die.glsl"
#include "objects/dice/flakes.glsl"

vec3 drDieTint() { return DR_COLOR * mix(vec3(.15), DR_SECOND_COLOR * .5, DR_SWIRL); }

DrMedium drDieMedium() { return drTintedResin(DR_SECOND_COLOR, 1.); }

// The pigment near p: its mean scattering coefficient, and a phase that grows by 1 from each sheet to the next.
vec2 drPigmentNear(vec3 p) {
  const float DENSEST = 6., TWIST = 1.1, SHEETS = 3.4, WIDEST = .85;
  vec3 seed = DR_PATTERN_SEED, q = drBasis(normalize(seed - .5)) * p / drInradius();
  // One broad twist, and then finer eddies.
  float turn = TWIST * (seed.y < .5 ? -1. : 1.) * (1.2 - .5 * dot(q.xy, q.xy)) + q.z * (seed.x - .5);
  vec2 turned = drFastSin(vec3(turn / (2. * DR_PI) + vec2(.25, 0), 0)).xy;
  q.xy = mat2(turned.x, turned.y, -turned.y, turned.x) * q.xy;
  vec3 stirred = drDomainWarp(q * .85 + seed * 40.) - seed * 40.;
  float across = stirred.x + (seed.z - .5) * .35, reach = WIDEST * DR_SWIRL;
  float ribbon = drSquare(drFalloff(0., reach + .05, abs(across))) * drSaturate(DR_SWIRL * 5.);
  float thinning = smoothstep(-1.1, 1.2, drFastSin(stirred * .45 + seed).y + .6 * drFastSin(stirred * 1.4).z);
  return vec2(DENSEST * ribbon * thinning / drInradius(), SHEETS * (across + .22 * stirred.z));
}

// The mean density between two points, each given by drPigmentNear. Most of the pigment lies in thin sheets.
float drPigmentBetween(vec2 from, vec2 to) {
  const float CLOUD = .1, HALF_SHEET = .11;
  vec2 ends = vec2(min(from.y, to.y) - .01, max(from.y, to.y) + .01);
  vec2 crossed = floor(ends) + smoothstep(.5 - HALF_SHEET, .5 + HALF_SHEET, fract(ends));
  return .5 * (from.x + to.x) * mix((crossed.y - crossed.x) / (ends.y - ends.x), 1., CLOUD);
}

DrSurface drDieBody(DrDiePoint at) {
  DrSurface surface = drPolished(at, vec3(0));
  surface.transmission = vec3(1);
  return surface;
}
