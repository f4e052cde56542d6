// What a user's GLSL may call. These names and the order of their arguments never change.
#include "lib/noise.glsl"

float sdSphere(vec3 p, float r) { return length(p) - r; }

// A true bound: the unit sphere's distance, scaled by the least radius.
float sdEllipsoid(vec3 p, vec3 radii) { return (length(p / radii) - 1.) * min(radii.x, min(radii.y, radii.z)); }

// The signed distance to a right-angled corner, from how far a point is beyond each of its two sides.
float drCornerSdf(vec2 beyond) { return length(max(beyond, 0.)) + min(max(beyond.x, beyond.y), 0.); }

float sdBox(vec3 p, vec3 halfSize) {
  vec3 beyond = abs(p) - halfSize;
  return length(max(beyond, 0.)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.);
}

float sdRoundBox(vec3 p, vec3 halfSize, float r) { return sdBox(p, halfSize - r) - r; }

float sdCapsule(vec3 p, vec3 a, vec3 b, float r) {
  vec3 axis = b - a;
  return distance(p, a + axis * drSaturate(dot(p - a, axis) / max(dot(axis, axis), 1e-12))) - r;
}

// The distance from the line through a and b, and the distance along it from a.
vec2 drAboutAxis(vec3 p, vec3 a, vec3 b) {
  vec3 axis = (b - a) / max(distance(a, b), 1e-6);
  float along = dot(p - a, axis);
  return vec2(distance(p - a, axis * along), along);
}

// The nearest of the spheres that sweep from a to b.
float sdRoundCone(vec3 p, vec3 a, vec3 b, float ra, float rb) {
  vec2 q = drAboutAxis(p, a, b);
  float span = max(distance(a, b), 1e-6), taper = (rb - ra) / span;
  float along = clamp(q.y + q.x * taper * inversesqrt(max(1. - taper * taper, 1e-12)), 0., span);
  return length(q - vec2(0, along)) - ra - taper * along;
}

float sdCappedCylinder(vec3 p, vec3 a, vec3 b, float r) {
  vec2 q = drAboutAxis(p, a, b);
  float halfSpan = distance(a, b) / 2.;
  return drCornerSdf(vec2(q.x - r, abs(q.y - halfSpan) - halfSpan));
}

float sdCylinder(vec3 p, float halfHeight, float r) {
  return drCornerSdf(vec2(length(p.xz) - r, abs(p.y) - halfHeight));
}
float sdTorus(vec3 p, vec2 radii) { return length(vec2(length(p.xz) - radii.x, p.y)) - radii.y; }
float sdExtrude(float d2, float z, float halfDepth, float r) {
  return drCornerSdf(vec2(d2, abs(z) - halfDepth) + r) - r;
}

// A quadratic smooth minimum and maximum of width k (Quilez, 2013). opU and opSU join two (distance, material) pairs.
float smin(float a, float b, float k) { return min(a, b) - drSquare(max(k - abs(a - b), 0.)) / max(4. * k, 1e-9); }
float smax(float a, float b, float k) { return -smin(-a, -b, k); }
vec2 opU(vec2 a, vec2 b) { return a.x < b.x ? a : b; }
vec2 opSU(vec2 a, vec2 b, float k) { return vec2(smin(a.x, b.x, k), opU(a, b).y); }
mat2 rot(float a) { return mat2(cos(a), -sin(a), sin(a), cos(a)); }

float hash(vec3 p) {
  uvec3 bits = floatBitsToUint(p);
  uint fromXY = ((bits.x * DR_PRIMES.x ^ bits.x >> 16) + bits.y) * DR_PRIMES.y ^ bits.y >> 16;
  uint fromZ = (bits.z ^ bits.z >> 16) * DR_PRIMES.z;
  return drHashToUnit(uvec4(fromXY ^ fromZ)).x;
}

float noise(vec3 p) { return drNoise(p); }

// Four octaves of noise, whose weights sum to 1. Each is turned and shifted, so that their grids do not line up.
float fbm(vec3 p) {
  float sum = 0., weight = 8. / 15.;
  for (int octave = drZero; octave < 4; octave++) {
    sum += weight * drNoise(p);
    p = p.yzx * 2.03 + 7.1;
    weight *= .5;
  }
  return sum;
}

// Rings about the x axis, 5 mm apart, with fine streaks along it.
float woodGrain(vec3 p) {
  float ring = fract(length(p.yz + vec2(9, 3)) * 2. + 2.5 * drNoise(p * vec3(.15, .7, .7)));
  return .6 * smoothstep(0., .8, ring) * drFalloff(.85, 1., ring) + .4 * drNoise(p * vec3(1.2, 28, 28));
}

// Short fibres that cross, as in paper and card.
float fibres(vec3 p) {
  return .5 * drNoise(p * vec3(9, 45, 45)) + .5 * drNoise(vec3(p.x + p.z * .6, p.y, p.z) * vec3(45, 27, 9));
}
