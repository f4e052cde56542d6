// The pigment and flakes along one straight stretch through a resin die, at their true depths.
// Not physical: only the key and the lamp light them, straight through the faces.
#include "lib/fine-detail.glsl"

// What the key and the lamp give at the die's middle, and from where, in the die's frame.
struct DrResinLight {
  vec3 toKey, key, toLamp, lamp, ambient;
};

DrResinLight drResinLight() {
  const float LESSER_GAIN = 1.35;  // For the lights that are left out.
  DrIncidentLight key = DR_INCIDENT(DR_KEY, drPosition), lamp = DR_INCIDENT(DR_LAMP, drPosition);
  vec3 passed = exp(-drDieMedium().absorption * drInradius());
  vec3 ambient = drMeanAmbient(drPosition);
  return DrResinLight(
    key.direction * drRotation, key.radiance * drSquare(key.size) * passed * LESSER_GAIN,
    lamp.direction * drRotation, lamp.radiance * drSquare(lamp.size) * passed * LESSER_GAIN, ambient * passed);
}

// The share of a light that gets through the pigment to p, from one look toward it.
vec3 drPastPigment(vec3 p, vec3 toLight) {
  float way = max(drInradius() * 1.1 - dot(p, toLight), 0.);
  return exp(-drPigmentLoss(drDieMedium()) * drPigmentNear(p + toLight * way * .35).x * way * .7);
}

float drFlash(vec3 normal, vec3 toLight, vec3 direction) {
  const float ALPHA2 = .12;
  float facing = max(dot(normal, normalize(toLight - direction)), 0.);
  return DR_FLAKE_GAIN + .25 * ALPHA2 / drSquare(mix(1., ALPHA2, facing * facing)) / max(-dot(normal, direction), .4);
}

// Adds what the stretch holds to `light`, and takes what it hides from `through`. The caller absorbs along all of it.
void drCrossResin(vec3 p, vec3 direction, float way, int steps, inout vec3 through, inout vec3 light) {
  DrMedium medium = drDieMedium();
  DrResinLight lit = drResinLight();
  DrFlakeHit flake = drFlakeAlong(p, direction, way);
  float stride = min(way, flake.t) / float(steps), open = 1., total = 1e-4, middle = 0.;
  vec3 scattered = vec3(0), absorbed = exp(-medium.absorption * stride), tint = sqrt(absorbed);
  vec2 before = drPigmentNear(p);
  for (int i = drZero; i < steps; i++) {
    vec2 after = drPigmentNear(p + direction * stride * float(i + 1));
    float taken = open * (1. - exp(-drPigmentBetween(before, after) * stride));
    scattered += taken * tint;
    middle += taken * stride * (float(i) + .5);
    total += taken;
    open -= taken;
    tint *= absorbed;
    before = after;
  }
  // One point stands for all the pigment, or is on the flake where that shows.
  bool onFlake = flake.t < way;
  vec3 at = p + direction * (onFlake ? mix(middle / total, flake.t, open) : middle / total);
  vec3 key = lit.key * drPastPigment(at, lit.toKey), lamp = lit.lamp * drPastPigment(at, lit.toLamp);
  vec3 ambient = lit.ambient * drPastPigment(at, -direction);
  vec3 flashed = key * drFlash(flake.normal, lit.toKey, direction) + lamp * drFlash(flake.normal, lit.toLamp, direction);
  light += through * scattered * medium.albedo * (DR_PIGMENT_GAIN * (key + lamp) + ambient);
  light += onFlake ? through * open * tint * flake.color * (flashed + ambient) : vec3(0);
  through *= onFlake ? 0. : open;
}

// The share of a light that the pigment lets along a stretch, for the die's shadow.
vec3 drResinShadow(vec3 p, vec3 direction, float way) {
  const float FLAKE_COVER = .25;
  float density = .5 * (drPigmentNear(p + direction * way * .3).x + drPigmentNear(p + direction * way * .7).x);
  return exp(-drPigmentLoss(drDieMedium()) * 1.5 * density * way) * (1. - FLAKE_COVER * DR_FLAKE_SHARE);
}
