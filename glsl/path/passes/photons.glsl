// Photon mapping (Jensen, 1996): sends a photon from a light through one clear die. Its shadow ray leads back to the
// light, and its next ray on toward the ground.
#define DR_PHOTON
#include "path/dice/refraction.glsl"
#include "path/lib/pose.glsl"
#include "path/lib/write-path.glsl"

void main() {
  const float DR_FOOTPRINT = .02;
  ivec2 inTile = ivec2(gl_FragCoord.xy) & DR_TILE - 1;
  DrSampler sampler = DrSampler(ivec2(0), 0u, uint((int(drTileHere().z) * DR_TILE + inTile.y) * DR_TILE + inTile.x));
  vec2 choices = drSample2D(sampler, DR_DIM_CHOICES), u = drSample2D(sampler, DR_DIM_LIGHT);
  drPoseAt(choices.y);

  DrReservoir lights = DrReservoir(choices.x, 0.);
  DrLightSample selected = drSampleLight(DR_KEY, drPosition, u), candidate;
  drReservoirUpdate(lights, drAverage(selected.radiance) / selected.pdf);
#define DR_TRY(source) \
  candidate = drSampleLight(source, drPosition, u); \
  if (drReservoirUpdate(lights, drAverage(candidate.radiance) / candidate.pdf)) selected = candidate;
  DR_TRY(DR_LAMP) DR_EACH_FILL(DR_TRY)

  // Through a disc that just hides the die from the light. The power is that of all the die's photons, over pi.
  float radius = DR_CIRCUMRADIUS * DR_SIZE;
  vec3 power = drReservoirEstimate(lights, selected.radiance) * radius * radius;
  vec3 toLight = selected.direction * drRotation;
  vec3 onDisc = drBasis(toLight) * vec3(drSampleDisc(drSample2D(sampler, DR_DIM_LENS)), 0) * radius;
  toLight = normalize(toLight * selected.distance - onDisc);  // So that the caustic of a die in the air spreads.
  vec3 start = onDisc + toLight * radius;
  DrHit hit = DrHit(0., start, toLight, 1.);
  bool isHit = drIntersect(DrRay(start, -toLight, 0., 0.), DR_MAX_DISTANCE, hit);
  DrSurface surface = drSurfaceAt(hit, -toLight, DR_FOOTPRINT);
  power *= surface.transmission * (1. - drFresnelDielectric(dot(surface.normal, toLight), drDieMedium().ior));
  DrInteriorPath interior = drTraceThroughDie(hit.position, hit.normal, surface.normal, -toLight, DR_FOOTPRINT, false,
    drSample2D(sampler, DR_DIM_DEPTH), drSample2D(sampler, DR_DIM_INSIDE));

  DrPath path = drPathFrom(drToWorld(interior.exit), drRotation * interior.direction, DR_ALIVE);
  path.origin.y = max(path.origin.y, 0.);
  path.leftId = drId;
  path.time = choices.y;
  path.throughput = power * interior.throughput;
  path.shadowOffset = drToWorld(hit.position) - path.origin;
  path.toLight = selected.direction;
  path.lightDistance = selected.distance - float(DR_LIGHT_HOUSING);
  if (!isHit || !(drAverage(path.throughput) > 0.)) path = drPathFrom(drPosition, vec3(0, 1, 0), 0);
  drWritePath(path);
}
