// Mica in poured resin. Its platelets lie along the flow, so it shines in folds like crumpled satin, which light and
// darken as the die turns.
#include "objects/dice/die.glsl"

// Value noise from -1 to 1 in w, and its gradient.
vec4 drBillow(vec3 p) {
  vec3 cell = floor(p), f = p - cell, u = f * f * (3. - 2. * f);
  uvec3 c = uvec3(ivec3(cell)) * DR_PRIMES;
  vec4 low = drCornerHashes(c.xy, c.z), rise = drCornerHashes(c.xy, c.z + DR_PRIMES.z) - low, v = low + rise * u.z;
  vec2 row = mix(v.xy, v.zw, u.y), risingRow = mix(rise.xy, rise.zw, u.y);
  vec3 gradient = vec3(row.y - row.x, mix(v.z - v.x, v.w - v.y, u.x), mix(risingRow.x, risingRow.y, u.x));
  return vec4(12. * f * (1. - f) * gradient, mix(row.x, row.y, u.x) * 2. - 1.);
}

struct DrMica {
  vec3 tilt;  // Of the platelets, in the die's frame.
  float fold;  // From -1 to 1. Two streams of the pour met where it is 0.
  float cloud;  // Finer, and from -1 to 1.
};

// At p in the pattern's space. `blur` is the width below which detail is lost.
DrMica drMicaAt(vec3 p, float blur) {
  const vec3 FOLD_FREQUENCY = vec3(.8, 1.5, 1), CLOUD_FREQUENCY = vec3(2.4, 6, 3.2);
  const float SILK_FREQUENCY = 34.;
  vec3 stirred = drDomainWarp(p);
  vec4 fold = drBillow(stirred * FOLD_FREQUENCY);
  vec4 cloud = drBillow((stirred + fold.yzx * .07 + fold.w * .25) * CLOUD_FREQUENCY);
  float silk = drNoise(vec2((stirred.y + fold.w * .3 + cloud.w * .05) * SILK_FREQUENCY, (stirred.x + stirred.z) * 4.))
    * drBandLimit(SILK_FREQUENCY * 2., blur);
  // The platelets turn over where streams meet: sharply in places, and gently in others.
  float crease = fold.w + .12 * cloud.w, width = .06 + blur * 3. + .4 * drSaturate(cloud.y + .2);
  vec3 tilt = fold.xyz * (crease / (abs(crease) + width)) + .42 * cloud.xyz + vec3(.16, .26, .16) * silk;
  return DrMica(tilt, crease, cloud.w + .25 * silk);
}

// Single platelets that catch the light, from about -.2 to 1, with a mean of 0.
float drMicaSparkle(DrDiePoint at) {
  const float FREQUENCY = 150.;
  float fleck = drNoise(at.onFace * FREQUENCY + at.grain.waviness + at.face.index * 17.) * .5 + .5;
  return (fleck * fleck * fleck - .2) * drBandLimit(FREQUENCY, at.footprint);
}

// From 0 to 1. Not physical: the light is taken to come from above and behind the viewer.
float drMicaSheen(DrMica mica, DrDiePoint at, float sharpness) {
  vec3 halfway = normalize(vec3(0, .6, 0) * drRotation - at.direction);
  vec3 platelet = normalize(at.normal + halfway * .3 + mica.tilt - at.normal * dot(mica.tilt, at.normal));
  return 1. / drSquare(1. + sharpness * (1. - dot(platelet, halfway)));
}
