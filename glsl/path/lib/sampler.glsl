// Low-discrepancy numbers: Sobol's first two dimensions, shuffled and Owen-scrambled by hashing (Burley, 2020).
// They depend on the pixel, the sample and the dimension alone, so the order of the work never matters.
#include "lib/noise.glsl"

uniform sampler2D drSlots;  // For each tile of the wave: the picture's tile that it traces, and the sample's number.

struct DrSampler {
  ivec2 pixel;
  uint seed;
  uint index;
};

// Each pair of numbers that a path draws. Those from DR_FOR_LIGHT on are drawn again at each bounce.
const int DR_FOR_PIXEL = 0, DR_FOR_LENS = 1, DR_FOR_TIME = 2;
const int DR_FOR_LIGHT = 3, DR_FOR_CHOICES = 4, DR_FOR_DIRECTION = 5, DR_FOR_INSIDE = 6, DR_FOR_DEPTH = 7;
const int DR_FOR_SURVIVAL = 8, DR_FOR_FADES = 9, DR_PAIRS_PER_BOUNCE = 7;

vec4 drSlotHere() { return texelFetch(drSlots, ivec2(gl_FragCoord.xy) / DR_TILE, 0); }

// Even and odd samples follow two independent sequences, whose difference measures the noise.
DrSampler drSamplerAt(ivec2 pixel, int number) {
  uvec3 keys = uvec3(ivec3(pixel, number & 1)) * DR_PRIMES;
  return DrSampler(pixel, keys.x + keys.y + keys.z, uint(number >> 1));
}

// `grain` pixels each way share their numbers.
DrSampler drSamplerHere(int grain) {
  vec4 slot = drSlotHere();
  return drSamplerAt((ivec2(slot.xy) * DR_TILE + (ivec2(gl_FragCoord.xy) & DR_TILE - 1)) / grain, int(slot.z));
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

vec2 drPair(DrSampler sampler, int pair) {
  uvec4 seeds = drScramble(sampler.seed + (uvec4(0, 1, 2, 3) + 4u * uint(pair)) * 0x9e3779b9u);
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

vec2 drPair(DrSampler sampler, int pair, int bounce) { return drPair(sampler, pair + bounce * DR_PAIRS_PER_BOUNCE); }

vec2 drInDisc(vec2 u) { return sqrt(u.x) * vec2(cos(2. * DR_PI * u.y), sin(2. * DR_PI * u.y)); }

// Picks one of a stream of candidates, each by its weight, with the one number `u` (Chao, 1982).
struct DrReservoir {
  float u;
  float total;
};

bool drTakes(inout DrReservoir reservoir, float weight) {
  const float DR_BELOW_ONE = .999999;
  reservoir.total += weight;
  float share = weight / max(reservoir.total, 1e-20), rest = 1. - share;
  bool takes = weight > 0. && reservoir.u >= rest;
  reservoir.u = min(takes ? (reservoir.u - rest) / share : reservoir.u / max(rest, 1e-20), DR_BELOW_ONE);
  return takes;
}

// The chosen candidate's colour, scaled to stand for them all. Each was weighed by drWeight.
float drWeight(vec3 color) { return (color.r + color.g + color.b) / 3.; }
vec3 drForAll(DrReservoir reservoir, vec3 chosen) { return chosen * (reservoir.total / max(drWeight(chosen), 1e-20)); }
