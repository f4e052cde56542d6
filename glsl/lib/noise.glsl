// Hashes, value noise and a cheap sine, for procedural patterns.
#include "lib/math.glsl"

// Integer hashes give the same pattern on every GPU; fract(sin()) does not.
uvec4 drHashBits(uvec4 h) {
  h = (h ^ h >> 15) * 0x2c1b3c6du;
  return (h ^ h >> 13) * 0x297a2d39u;
}

// Four hashes as numbers from 0 to 1, with the 24 bits that a float holds.
vec4 drHashToUnit(uvec4 h) { return vec4(ivec4(drHashBits(h) >> 8)) * (1. / 16777216.); }

const uvec3 DR_PRIMES = uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);

// Four random numbers for a cell.
vec4 drRandom(vec3 cell) {
  uvec3 c = uvec3(ivec3(cell)) * DR_PRIMES;
  return drHashToUnit(c.x + c.y + c.z + uvec4(1, 2, 3, 4) * 0x9e3779b9u);
}

// A random number for each corner of a square cell. `c` is the cell times DR_PRIMES.xy.
vec4 drCornerHashes(uvec2 c, uint layer) {
  return drHashToUnit(c.x + c.y + layer + uvec4(0u, DR_PRIMES.xy, DR_PRIMES.x + DR_PRIMES.y));
}

// Value noise from -1 to 1, and its gradient.
vec3 drNoiseGradient(vec2 p) {
  vec2 cell = floor(p), f = p - cell, u = f * f * (3. - 2. * f);
  vec4 v = drCornerHashes(uvec2(ivec2(cell)) * DR_PRIMES.xy, 0x68bc21ebu) * 2. - 1.;
  vec2 edge = v.yz - v.x;
  float crossTerm = v.x - v.y - v.z + v.w;
  return vec3(v.x + dot(edge, u) + crossTerm * u.x * u.y, 6. * f * (1. - f) * (edge + crossTerm * u.yx));
}

float drNoise(vec2 p) { return drNoiseGradient(p).x; }

// Value noise from 0 to 1.
float drNoise(vec3 p) {
  vec3 cell = floor(p), f = p - cell, u = f * f * (3. - 2. * f);
  uvec3 c = uvec3(ivec3(cell)) * DR_PRIMES;
  vec4 v = mix(drCornerHashes(c.xy, c.z), drCornerHashes(c.xy, c.z + DR_PRIMES.z), u.z);
  vec2 row = mix(v.xy, v.zw, u.y);
  return mix(row.x, row.y, u.x);
}

// Close to sin(2 pi x), at a quarter of the cost on a CPU.
vec3 drFastSin(vec3 x) {
  vec3 t = abs(fract(x - .25) * 2. - 1.);
  return t * t * (6. - 4. * t) - 1.;
}

// Band-limits a pattern: 1 if a pixel `footprint` wide resolves `frequency` cycles a centimetre, and 0 if it would
// alias.
float drBandLimit(float frequency, float footprint) {
  const float DR_FADE_START = .5, DR_FADE_END = 1.6;  // Cycles in a pixel.
  return 1. - smoothstep(DR_FADE_START, DR_FADE_END, frequency * footprint);
}
