// Sends a photon from a light through one clear die. Its shadow ray leads back to the light, and its path on down.
#define DR_PHOTON
#include "path/dice/cross.glsl"
#include "path/lib/pose.glsl"
#include "path/lib/write-path.glsl"

void main() {
  const float DR_FOOTPRINT = .02;
  ivec2 inTile = ivec2(gl_FragCoord.xy) & DR_TILE - 1;
  DrSampler sampler = DrSampler(ivec2(0), 0u, uint((int(drSlotHere().z) * DR_TILE + inTile.y) * DR_TILE + inTile.x));
  vec2 choices = drPair(sampler, DR_FOR_CHOICES), u = drPair(sampler, DR_FOR_LIGHT);
  drPoseAt(choices.y);

  DrReservoir lights = DrReservoir(choices.x, 0.);
  DrGlimpse chosen = drSampleLight(DR_KEY, drPosition, u), seen;
  drTakes(lights, drWeight(chosen.radiance) / chosen.density);
#define DR_TRY(source) \
  seen = drSampleLight(source, drPosition, u); \
  if (drTakes(lights, drWeight(seen.radiance) / seen.density)) chosen = seen;
  DR_TRY(DR_LAMP) DR_EACH_FILL(DR_TRY)

  // Through a disc that just hides the die from the light. The power is that of all the die's photons, over pi.
  float radius = DR_CIRCUMRADIUS * DR_SIZE;
  vec3 power = drForAll(lights, chosen.radiance) * radius * radius;
  vec3 toLight = chosen.direction * drRotation;
  vec3 onDisc = drBasis(toLight) * vec3(drInDisc(drPair(sampler, DR_FOR_LENS)), 0) * radius;
  toLight = normalize(toLight * chosen.distance - onDisc);  // So that the caustic of a die in the air spreads.
  vec3 start = onDisc + toLight * radius;
  DrHit hit = DrHit(0., start, toLight, 1.);
  bool meets = drIntersect(DrRay(start, -toLight, 0., 0.), DR_FAR_AWAY, hit);
  DrSurface surface = drSurfaceAt(hit, -toLight, DR_FOOTPRINT);
  power *= surface.transmission * (1. - drFresnel(dot(surface.normal, toLight), drDieMedium().index));
  DrCrossing crossing = drEnter(hit.position, hit.normal, surface.normal, -toLight, DR_FOOTPRINT, false,
    drPair(sampler, DR_FOR_DEPTH), drPair(sampler, DR_FOR_INSIDE));

  DrPath path = drPathFrom(drToWorld(crossing.exit), drRotation * crossing.direction, DR_GOES_ON);
  path.origin.y = max(path.origin.y, 0.);
  path.from = drId;
  path.time = choices.y;
  path.throughput = power * crossing.weight;
  path.shadowOffset = drToWorld(hit.position) - path.origin;
  path.toLight = chosen.direction;
  path.lightDistance = chosen.distance - float(DR_LIGHT_HOUSING);
  if (!meets || !(drWeight(path.throughput) > 0.)) path = drPathFrom(drPosition, vec3(0, 1, 0), 0);
  drWritePath(path);
}
