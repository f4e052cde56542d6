// The fine relief of a die's faces: dense at every size, and in patches. It shows mostly in highlights.
#include "objects/dice/params.glsl"

struct DrGrain {
  // Noise from -1 to 1, which fades to 0 where a pixel is too wide for it.
  float blotch, mottle, speckle, dust;
  vec2 waviness, tooth;  // The slopes of the coarse sizes and of the fine ones, each of about 1.
  float pit;  // From 0 to 1.
  float scuff;  // Hairlines, in swarms, from 0 to 1.
};

// How old this die is. One of a set has been in the bag for longer than the next.
float drAge() { return DR_WEAR * (.7 + .6 * fract(DR_PATTERN_SEED.y * 7.)); }

// Fades a relief out sooner than a colour, since a highlight multiplies its contrast and would sparkle.
float drResolved(float frequency, float footprint) { return drBandLimit(frequency * 1.5, footprint); }

// Simplex noise (Perlin, 2001) from -1 to 1, and its slope. A highlight would show the square grid of value noise.
vec3 drSimplex(vec2 p) {
  const float SKEW = .3660254, UNSKEW = .2113249;
  vec2 cell = floor(p + (p.x + p.y) * SKEW), from = p - cell + (cell.x + cell.y) * UNSKEW;
  bool isLower = from.x > from.y;
  vec4 corners = drCornerHashes(uvec2(ivec2(cell)) * DR_PRIMES.xy, 0x68bc21ebu);
  vec3 random = vec3(corners.x, isLower ? corners.y : corners.z, corners.w);
  vec3 x = from.x + vec3(0, UNSKEW - float(isLower), 2. * UNSKEW - 1.), slopeX = random - .5;
  vec3 y = from.y + vec3(0, UNSKEW - float(!isLower), 2. * UNSKEW - 1.), slopeY = fract(random * 256.) - .5;
  vec3 reach = max(.5 - x * x - y * y, 0.), cube = reach * reach * reach, weight = cube * reach;
  vec3 ramp = slopeX * x + slopeY * y, fall = 8. * cube * ramp;
  return vec3(170, 45, 45)
    * vec3(dot(weight, ramp), dot(weight, slopeX) - dot(fall, x), dot(weight, slopeY) - dot(fall, y));
}

vec3 drOctave(vec2 q, float frequency, float footprint) {
  return drSimplex(q * frequency) * drResolved(frequency * 1.4, footprint);
}

DrGrain drGrainAt(vec2 onFace, float face, float footprint) {
#ifdef DR_REFLECTED
  return DrGrain(0., 0., 0., 0., vec2(0), vec2(0), 0., 0.);  // A reflection is too soft to show any.
#endif
  const vec2 SCUFF_FREQUENCY = vec2(9, 170);
  vec2 q = onFace + face * vec2(1.7, .9) + DR_PATTERN_SEED.xy * 20.;
  vec3 blotch = drOctave(q, 2.6, footprint), mottle = drOctave(q, 9., footprint);
  // Each size is bent by the one above it, which hides their grids.
  vec3 speckle = drOctave(q + mottle.yz * .008, 27., footprint), dust = drOctave(q + speckle.yz * .003, 68., footprint);
  float patchy = .75 + .45 * blotch.x + .25 * mottle.x;

  // Hairlines run one of two ways, which differ from face to face.
  vec2 along = normalize(drFastSin(face * .37 + DR_PATTERN_SEED.z + vec3(0, .25, 0) + step(0., blotch.y) * .19).xy);
  vec2 combed = vec2(dot(onFace, along), dot(onFace, vec2(-along.y, along.x)) + blotch.x * .012);
  float hairline = smoothstep(.45, 1., drNoise(combed * SCUFF_FREQUENCY + face * 31.));
  float scuff = hairline * drSaturate(abs(blotch.y) * 1.5) * drResolved(SCUFF_FREQUENCY.y * .7, footprint);

  float pit = smoothstep(.4, .9, .6 * speckle.x + .6 * dust.x + .2 * mottle.x + .12 * blotch.x);
  vec2 tooth = (.6 * speckle.yz + .8 * dust.yz) * patchy + vec2(-along.y, along.x) * scuff;
  return DrGrain(blotch.x, mottle.x, speckle.x, dust.x, blotch.yz + .6 * mottle.yz, tooth, pit, scuff);
}
