// The pigment and flakes along one straight segment through a resin die, at their true depths.
// Not physical: only the key and the lamp light them, straight through the faces.
#include "lib/fine-detail.glsl"

// What the key and the lamp give at the die's middle, and from where, in the die's frame.
struct DrResinLight {
  vec3 toKey, key, toLamp, lamp, ambient;
};

DrResinLight drResinLight() {
  const float FILL_GAIN = 1.35;  // For the lights that are left out.
  DrIncidentLight key = DR_INCIDENT(DR_KEY, drPosition), lamp = DR_INCIDENT(DR_LAMP, drPosition);
  vec3 unabsorbed = exp(-drDieMedium().absorption * drInradius());
  vec3 ambient = drMeanAmbient(drPosition);
  return DrResinLight(
    key.direction * drRotation, key.radiance * drSquare(key.size) * unabsorbed * FILL_GAIN,
    lamp.direction * drRotation, lamp.radiance * drSquare(lamp.size) * unabsorbed * FILL_GAIN, ambient * unabsorbed);
}

// The pigment's transmittance from a light to p, from one sample of its density.
vec3 drPigmentTransmittance(vec3 p, vec3 toLight) {
  float pathLength = max(drInradius() * 1.1 - dot(p, toLight), 0.);
  return exp(-drPigmentExtinction(drDieMedium()) * drPigmentNear(p + toLight * pathLength * .35).x * pathLength * .7);
}

// A GGX highlight of fixed roughness, over a constant.
float drFlakeGlint(vec3 normal, vec3 toLight, vec3 direction) {
  const float ALPHA2 = .12;
  float NoH = max(dot(normal, normalize(toLight - direction)), 0.);
  return DR_FLAKE_GAIN + .25 * ALPHA2 / drSquare(mix(1., ALPHA2, NoH * NoH)) / max(-dot(normal, direction), .4);
}

// Adds the segment's in-scattering to `radiance`, and its extinction to `throughput`. The caller applies absorption.
void drMarchResin(vec3 p, vec3 direction, float pathLength, int steps, inout vec3 throughput, inout vec3 radiance) {
  DrMedium medium = drDieMedium();
  DrResinLight lit = drResinLight();
  DrFlakeHit flake = drFlakeAlong(p, direction, pathLength);
  float stride = min(pathLength, flake.t) / float(steps), transmittance = 1., total = 1e-4, middle = 0.;
  vec3 scattered = vec3(0), absorbed = exp(-medium.absorption * stride), tint = sqrt(absorbed);
  vec2 before = drPigmentNear(p);
  for (int i = drZero; i < steps; i++) {
    vec2 after = drPigmentNear(p + direction * stride * float(i + 1));
    float extinguished = transmittance * (1. - exp(-drPigmentBetween(before, after) * stride));
    scattered += extinguished * tint;
    middle += extinguished * stride * (float(i) + .5);
    total += extinguished;
    transmittance -= extinguished;
    tint *= absorbed;
    before = after;
  }
  // All the pigment is lit at one point, which moves to the flake where that shows.
  bool onFlake = flake.t < pathLength;
  vec3 at = p + direction * (onFlake ? mix(middle / total, flake.t, transmittance) : middle / total);
  vec3 key = lit.key * drPigmentTransmittance(at, lit.toKey), lamp = lit.lamp * drPigmentTransmittance(at, lit.toLamp);
  vec3 ambient = lit.ambient * drPigmentTransmittance(at, -direction);
  vec3 glints = key * drFlakeGlint(flake.normal, lit.toKey, direction)
    + lamp * drFlakeGlint(flake.normal, lit.toLamp, direction);
  radiance += throughput * scattered * medium.albedo * (DR_PIGMENT_GAIN * (key + lamp) + ambient);
  radiance += onFlake ? throughput * transmittance * tint * flake.color * (glints + ambient) : vec3(0);
  throughput *= onFlake ? 0. : transmittance;
}

// The pigment's transmittance along a segment, for the die's shadow.
vec3 drResinShadow(vec3 p, vec3 direction, float pathLength) {
  const float FLAKE_COVER = .25;
  float density = .5 * (drPigmentNear(p + direction * pathLength * .3).x
    + drPigmentNear(p + direction * pathLength * .7).x);
  return exp(-drPigmentExtinction(drDieMedium()) * 1.5 * density * pathLength) * (1. - FLAKE_COVER * DR_FLAKE_FRACTION);
}
