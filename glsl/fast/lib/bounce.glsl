// Approximate lighting for the surfaces that secondary rays hit.
#include "lib/lights.glsl"
#include "lib/environment.glsl"

// Bounced light is stored divided by this. Objects blend as 1 - (1 - a)(1 - b), which is a sum for small values.
const float DR_BOUNCE_RANGE = 16.;

// The light on a surface that a secondary ray hit. Not physical: it has no shadows, and is only dimmed where it faces
// down close to the ground.
vec3 drCheapIrradiance(vec3 p, vec3 normal) {
  const float DR_DARK_HEIGHT = -.05, DR_LIT_HEIGHT = .45;
  float facingDown = drSaturate(.6 - normal.y * 2.);
  float visibility = mix(1., smoothstep(DR_DARK_HEIGHT, DR_LIT_HEIGHT, p.y), facingDown);
  vec3 direct = drDiffuseRadiance(DR_INCIDENT(DR_KEY, p), normal, 0.)
    + drDiffuseRadiance(DR_INCIDENT(DR_LAMP, p), normal, 0.);
  return visibility * (direct + drUnoccludedAmbient(p, normal));
}
