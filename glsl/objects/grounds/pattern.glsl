// What all grounds make their patterns from. Each detail fades to its mean as it becomes smaller than a pixel.

// The variant's piece of the pattern: its rotation, its offset, and how pale and how red its stain is.
mat2 drPatternRotation() { return mat2(cos(PF(1)), sin(PF(1)), -sin(PF(1)), cos(PF(1))); }
vec2 drPatternOffset() { return PF(2) * vec2(70, 45); }
vec3 drStainTint() { return exp2(PF(3) * .2 + PF(4) * vec3(.04, -.03, -.1)); }

// Four value noises from -1 to 1 for the price of two: each takes one byte of the corners' hashes.
vec4 drNoise4(vec2 p) {
  vec2 cell = floor(p), f = p - cell, u = f * f * (3. - 2. * f);
  uvec2 c = uvec2(ivec2(cell)) * DR_PRIMES.xy;
  ivec4 bits = ivec4(drHashBits(c.x + c.y + 0x2545f491u + uvec4(0u, DR_PRIMES.xy, DR_PRIMES.x + DR_PRIMES.y)));
  vec4 weights = vec4(1. - u.x, u.x, 1. - u.x, u.x) * vec4(1. - u.yy, u.yy);
  return weights * mat4(vec4(bits & 255), vec4(bits >> 8 & 255), vec4(bits >> 16 & 255), vec4(bits >> 24 & 255))
    * (2. / 255.) - 1.;
}

// drNoise4 in cells of this size in centimetres.
vec4 drGrain(vec2 p, vec2 size, float footprint) {
  return drNoise4(p / size + 37. * size.y) * drBandLimit(1. / min(size.x, size.y), footprint);
}

// The same in square cells, `frequency` to a centimetre. Each frequency has its own angle, which hides the grid.
vec4 drSpeckle(vec2 p, float frequency, float footprint) {
  return drGrain(rot(frequency * 2.4) * p, vec2(1. / frequency), footprint);
}

// How much of a pixel a line covers. One thinner than the pixel is drawn a pixel wide, and fainter.
float drLine(float away, float halfWidth, float pixel) {
  return drSaturate((min(away + pixel * .5, halfWidth) - max(away - pixel * .5, -halfWidth)) / pixel);
}

vec3 drNormalOf(vec2 slope) { return normalize(vec3(slope.x, 1, slope.y)); }
