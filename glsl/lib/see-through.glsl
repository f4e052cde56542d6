// The radiance that comes through a glass prop, in either integrator.
// Not physical: nothing is traced through a prop, so only the ground and the room show through it.
#include "lib/environment.glsl"

vec3 drSeeThroughRadiance(DrSurface surface, DrHit hit) {
  const float DR_GLASS_BLUR = .03;
  vec3 behind = drEnvironmentRadiance(drToWorld(hit.position), drRotation * surface.refracted, DR_GLASS_BLUR);
  return surface.transmission * behind + surface.translucency * drLuminance(behind);
}
