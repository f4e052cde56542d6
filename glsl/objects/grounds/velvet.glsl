// Velvet, laid loosely. Its pile is dark seen end on and shines seen from the side, so every fold shows as a sheen.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR * .8, PF(0)); }

// Long folds that fade in and out: their slope, and their height from -1 to 1.
vec3 drFolds(vec2 p, float angle, vec2 size) {
  vec2 q = rot(angle) * p / size;
  vec3 fold = drNoiseGradient(q);
  return vec3(fold.yz / size * rot(angle) * size.y, fold.x);
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float FOLD_SLOPE = .34, CREASE_SLOPE = .2, CRUSH_LEAN = .06, PILE_LEAN = .2;
  const float DEEPEST = .28, SHEEN = 2.9, SHEEN_PALENESS = .035;
  const float TUFT_FREQUENCY = 29., FIBRE_FREQUENCY = 71., ROW_FREQUENCY = 24.;
  vec2 q = p + drPatternOffset();
  vec2 draped = q + 1.1 * vec2(drNoise(q * .17), drNoise(q * .17 + 7.));
  float angle = .5 * sin(3. * PF(1));  // Across the view, where a fold shows most.
  vec3 folds = drFolds(draped, angle, vec2(9, 1.9));
  vec3 creases = drFolds(draped + 17., angle + .45, vec2(5, .6)) * smoothstep(-.5, .8, drNoise(q * .21 + 3.));
  vec2 slope = folds.xy * FOLD_SLOPE + creases.xy * CREASE_SLOPE;

  // Handling crushes the pile this way and that, in small ragged patches.
  vec4 tufts = drSpeckle(q, TUFT_FREQUENCY, footprint), tips = drSpeckle(q, FIBRE_FREQUENCY, footprint);
  vec2 ragged = rot(angle) * draped * vec2(.7, 1.4) + .05 * tufts.yz;
  vec4 patches = drSpeckle(ragged, 1., footprint), flecks = drSpeckle(ragged + .2 * patches.zw, 2.9, footprint);
  float crush = patches.x + .6 * flecks.x + .45 * drSpeckle(ragged, 7.3, footprint).x;
  crush += .7 * smoothstep(0., .25, crush - .5 * patches.y) - .35;
  // The pile is woven in rows, and the cut end of a fibre glints.
  float rows = drFastSin(vec3((rot(angle) * q).y * ROW_FREQUENCY + .3 * tufts.w)).x
    * drBandLimit(3. * ROW_FREQUENCY, footprint);
  float fibres = tips.x + .25 * rows + 2. * smoothstep(.65, .95, tips.y);

  vec2 away = normalize(direction.xz + vec2(0, -.3));
  vec2 lean = slope + away * (PILE_LEAN + CRUSH_LEAN * crush + .04 * tufts.x);
  float sheen = smoothstep(-.05, .95, 1. - dot(normalize(vec3(lean.x, 1, lean.y)), -direction));
  sheen *= 1. + .5 * fibres;
  vec3 color = DR_GROUND_COLOR * (DEEPEST + SHEEN * sheen) * (1. + .2 * fibres + .16 * tufts.x);
  color += SHEEN_PALENESS * sheen * sheen;
  DrSurface surface = drBaseSurface(min(color, .9), normalize(vec3(slope.x * .45, 1, slope.y * .45)), PF(0));
  surface.f0 = .002;
  surface.wrap = .2;
  surface.cavity = .92 + .08 * folds.z;
  return surface;
}
