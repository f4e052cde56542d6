// Low-discrepancy numbers: Sobol's first two dimensions, shuffled and Owen-scrambled by hashing (Burley, 2020).
// They depend on the pixel, the sample and the dimension alone, so the order of the work never matters.
#include "lib/noise.glsl"
#include "path/lib/reservoir.glsl"

// For each tile of the wavefront: the picture's tile that it traces, and the sample's number.
uniform sampler2D drWavefrontTiles;

struct DrSampler {
  ivec2 pixel;
  uint seed;
  uint index;
};

// The 2D dimensions that a path samples. Those from DR_DIM_LIGHT on are sampled again at each bounce.
const int DR_DIM_PIXEL = 0, DR_DIM_LENS = 1, DR_DIM_TIME = 2;
const int DR_DIM_LIGHT = 3, DR_DIM_CHOICES = 4, DR_DIM_BSDF = 5, DR_DIM_INSIDE = 6, DR_DIM_DEPTH = 7;
const int DR_DIM_ROULETTE = 8, DR_DIM_SHADOW = 9, DR_DIMS_PER_BOUNCE = 7;

vec4 drTileHere() { return texelFetch(drWavefrontTiles, ivec2(gl_FragCoord.xy) / DR_TILE, 0); }

// Even and odd samples follow two independent sequences, whose difference measures the noise.
DrSampler drSamplerAt(ivec2 pixel, int number) {
  uvec3 keys = uvec3(ivec3(pixel, number & 1)) * DR_PRIMES;
  return DrSampler(pixel, keys.x + keys.y + keys.z, uint(number >> 1));
}

// The pixels of each square of this side get the same numbers.
DrSampler drSamplerHere(int blockSize) {
  vec4 tile = drTileHere();
  return drSamplerAt((ivec2(tile.xy) * DR_TILE + (ivec2(gl_FragCoord.xy) & DR_TILE - 1)) / blockSize, int(tile.z));
}

uvec2 drReverseBits(uvec2 v) {
  v = (v >> 1 & 0x55555555u) | (v & 0x55555555u) << 1;
  v = (v >> 2 & 0x33333333u) | (v & 0x33333333u) << 2;
  v = (v >> 4 & 0x0f0f0f0fu) | (v & 0x0f0f0f0fu) << 4;
  v = (v >> 8 & 0x00ff00ffu) | (v & 0x00ff00ffu) << 8;
  return v >> 16 | v << 16;
}

// A permutation in which each bit depends only on those below it (Laine and Karras, 2011).
uvec2 drPermute(uvec2 v, uvec2 seed) {
  v += seed;
  v ^= v * 0x6c50b47cu;
  v ^= v * 0xb82f1e52u;
  v ^= v * 0xc7afe638u;
  return v ^ v * 0x8d22f6e6u;
}

vec2 drSample2D(DrSampler sampler, int dimension) {
  uvec4 seeds = drHashBits(sampler.seed + (uvec4(0, 1, 2, 3) + 4u * uint(dimension)) * 0x9e3779b9u);
  seeds ^= seeds >> 16;
  uint first = drReverseBits(drPermute(drReverseBits(uvec2(sampler.index)), seeds.xx)).x, second = first;
  // The second dimension's matrix is Pascal's triangle modulo 2.
  second ^= second >> 1 & 0x55555555u;
  second ^= second >> 2 & 0x33333333u;
  second ^= second >> 4 & 0x0f0f0f0fu;
  second ^= second >> 8 & 0x00ff00ffu;
  second ^= second >> 16;
  return vec2(ivec2(drReverseBits(drPermute(uvec2(first, second), seeds.yz)) >> 8)) * (1. / 16777216.);
}

vec2 drSample2D(DrSampler sampler, int dimension, int bounce) {
  return drSample2D(sampler, dimension + bounce * DR_DIMS_PER_BOUNCE);
}

vec2 drSampleDisc(vec2 u) { return sqrt(u.x) * vec2(cos(2. * DR_PI * u.y), sin(2. * DR_PI * u.y)); }
