// Full-grain leather. Skin folds along families of lines that cross, from long creases down to the net between its
// hairs, and each family comes and goes. So no two of its pebbles are alike.
#include "lib/grain.glsl"

// A level piece of hide, dyed unevenly in `color`, and rubbed paler and glossier where it stands proud.
DrSurface drHide(vec2 p, vec3 color, float roughness, float footprint) {
  const int FAMILIES = 7;
  const float WIDEST = .6, FINER = .66, STRETCH = 3.4, FOLD_SLOPE = .105;
  vec4 swell = drSpeckle(p, .33, footprint), cloud = drSpeckle(p + .6 * swell.zw, 1.4, footprint);
  vec4 wobble = drSpeckle(p, 6.3, footprint), grain = drSpeckle(p, 19., footprint);
  vec4 pores = drSpeckle(p, 52., footprint);
  vec2 q = p + .45 * swell.zw + .07 * cloud.zw + .02 * wobble.zw + .006 * grain.zw;

  vec4 strengths = smoothstep(-.9, .7, swell.yxwz * .7 + cloud.yxwz * .8 + .35 * wobble);
  mat2 turn = rot(.2);
  vec2 slope = vec2(0);
  float spacing = WIDEST, furrows = 0.;
  for (int i = drZero; i < FAMILIES; i++) {
    vec3 field = drNoiseGradient(turn * q / (spacing * vec2(STRETCH, 1)) + float(i) * 23.);
    float width = .012 / spacing + .16, spread = max(width, footprint / spacing);
    float strength = mix(.7 * strengths.x * strengths.x, 1., .15 * float(i)) * width / spread
      * drBandLimit(2. / spacing, footprint);
    float near = drSaturate(1. - abs(field.x) / spread), shoulder = drSaturate(1. - abs(field.x));
    float side = clamp(field.x / spread * 3., -1., 1.) * strength;
    furrows += near * near * strength * min(abs(field.z) * 1.5, 1.);
    slope -= side * (near + .4 * shoulder) * (vec2(field.y / STRETCH, field.z) * turn);
    turn = rot(1.17) * turn;
    spacing *= FINER;
    strengths = strengths.yzwx;
    if (drBandLimit(2. / spacing, footprint) == 0.) break;
  }
  furrows = min(furrows, 1.3);

  float follicles = smoothstep(.5, .9, pores.x + .25 * grain.x);
  float rubbed = smoothstep(-.4, 1.2, swell.x + .5 * cloud.x + .3 * wobble.x - .6 * furrows);
  float tone = .13 * swell.y + .11 * cloud.y + .08 * wobble.y + .08 * grain.y + .1 * pores.y - .32 * furrows
    - .3 * follicles;
  slope = slope * FOLD_SLOPE * (1. - .45 * rubbed) + .03 * swell.zw + .02 * cloud.zw + .04 * grain.xy + .07 * pores.zw;
  color *= exp(tone + rubbed * vec3(.42, .46, .36));
  DrSurface surface = drBaseSurface(color, drNormalOf(slope), roughness + .13 * furrows + .15 * follicles
    - .08 * rubbed);
  surface.f0 = .034 * (1. - .4 * furrows);
  return surface;
}
