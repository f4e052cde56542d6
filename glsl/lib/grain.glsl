// Fine texture on a flat surface. Each detail fades to its mean as it becomes smaller than a pixel, `footprint` wide.
#include "lib/prelude.glsl"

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

// Bumps, `frequency` to a centimetre: their height from -1 to 1, and their true slope, so that each has a lit side.
vec3 drBumps(vec2 p, float frequency, float footprint) {
  mat2 turn = rot(frequency * 2.4);
  vec3 bumps = drNoiseGradient(turn * p * frequency) * drBandLimit(frequency, footprint);
  return vec3(bumps.x, -bumps.yz * turn);
}

// How much of a pixel a line covers. One thinner than the pixel is drawn a pixel wide, and fainter.
float drLine(float away, float halfWidth, float pixel) {
  return drSaturate((min(away + pixel * .5, halfWidth) - max(away - pixel * .5, -halfWidth)) / pixel);
}

vec3 drNormalOf(vec2 slope) { return normalize(vec3(slope.x, 1, slope.y)); }

// A mat of fibres that lie every way, each layer over the last: its height about 0, and its slope. `size` is a fibre's
// length and width, and `curl` 1 crimps it like wool.
vec3 drFibreMat(vec2 p, vec2 size, float curl, float footprint) {
  const int LAYERS = 7;
  const float MEAN_HEIGHT = .4;
  vec4 bend = drNoise4(p * 1.7 / size.x) * curl * size.x * .2;
  mat2 turn = rot(.3);
  vec3 mat = vec3(0);
  for (int i = drZero; i < LAYERS; i++) {
    vec3 fibre = drNoiseGradient((turn * p + vec2(0, bend.x)) / size + float(i) * 19.);
    float cover = smoothstep(.36, .62, fibre.x);
    mat = mix(mat, vec3(.3 + .7 * float(i) / float(LAYERS - 1), vec2(0, -fibre.z) * turn), cover);
    turn = rot(1.35) * turn;
    bend = vec4(bend.yzw, -bend.x);
  }
  return (mat - vec3(MEAN_HEIGHT, 0, 0)) * drBandLimit(1. / size.y, footprint);
}
