// Polished marble: sugary crystals in soft clouds, and veins along old cracks, which cross, fray and die out. They are
// dark in a pale stone and pale in a dark one.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() { return vec4(DR_GROUND_COLOR * .93, PF(0)); }

// Four fields with detail from a hand's width down to a crystal's, of which the finest octaves have most in `fine`.
vec4 drTurbulence(vec2 p, float footprint, out vec4 fine) {
  vec4 sum = fine = vec4(0);
  float frequency = .27, weight = 1.;
  for (int i = drZero; i < 7; i++) {
    vec4 octave = drSpeckle(p, frequency, footprint);
    sum += weight * octave;
    fine = fine * .85 + octave.wzyx * .5;
    frequency *= 2.3;
    weight *= .52;
  }
  return sum;
}

// Cracks about `spacing` apart: a core of this width, and a stain that has spread to one side. Each is its own.
float drVeins(vec2 p, float spacing, float width, float grain, float footprint) {
  float crack = floor(p.y / spacing), away = (fract(p.y / spacing) - .5) * spacing;
  vec4 own = drNoise4(vec2(p.x / spacing * .8, crack * 7.));
  float inside = drFalloff(.3, .5, abs(away) / spacing);
  float spread = max(width * exp2(1.2 * own.y + .6 * grain), footprint);
  away += own.z * spacing * .22;
  float core = exp(-abs(away) / spread) * min(1., 2. * width / spread + .3);
  float stain = exp(-abs(away) / width / (away * own.w > 0. ? 3. + 12. * abs(own.w) : 3.)) * inside;
  return smoothstep(-.45, .6, own.x + .5 * grain) * (.33 * core * inside + .42 * stain);
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float PALE_FROM = .12;
  vec2 q = rot(.5) * drPatternRotation() * p + drPatternOffset();
  vec4 fine, bent = drTurbulence(q, footprint, fine);
  float veins = drVeins(q + .6 * bent.xy, 5.3, .1, fine.x, footprint)
    + .7 * drVeins(rot(.55) * q + .45 * bent.zw, 2.9, .05, fine.y, footprint)
    + .45 * drVeins(rot(-.8) * q + .35 * bent.yz, 1.7, .025, fine.z, footprint) * smoothstep(-.6, .6, bent.w);
  float cloud = smoothstep(-.5, 1.6, .7 * bent.w + .9 * fine.w + veins);
  vec3 stone = DR_GROUND_COLOR;
  vec3 vein = drLuminance(stone) > PALE_FROM ? stone * vec3(.2, .21, .235) : .6 * stone + vec3(.36, .34, .3);
  float veined = 1. - exp(-veins * (1.1 + .6 * fine.w) - cloud * (drLuminance(stone) > PALE_FROM ? .38 : .05));
  DrSurface surface = drBaseSurface(mix(stone * (1. + .04 * fine.x), vein, veined), vec3(0, 1, 0), PF(0)
    + .06 * veined);
  surface.roughness += .02 * bent.x + .03 * fine.y;
  surface.normal = drNormalOf(.008 * fine.zw);
  surface.wrap = .15;
  return surface;
}
