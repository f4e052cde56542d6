// Reflections: the object as each texel's glossy ray sees it.
// Not physical: it is lit as if matte, since one ray cannot carry a highlight.
#define DR_REFLECTED
#include "fast/lib/receiver.glsl"
#include "fast/lib/bounce.glsl"
#include "fast/lib/approximate-surface.glsl"

uniform float drMaxDistance;  // The reflection has faded to nothing this far away.
uniform bool drIsRefraction;  // The G-buffer holds rays that have left a clear die, in place of surfaces.

out vec4 drColor;  // Premultiplied.

void main() {
  const float DR_RAY_OFFSET = .004, DR_RAY_WIDTH = .03, DR_RAY_SPREAD = .003;
  const float DR_MAX_RADIANCE = 4.;  // Prevents fireflies.
  const float DR_FADE_FROM = .6;  // A fraction of drMaxDistance.

  DrReceiver receiver = drReceiverHere();
  bool glossy = receiver.found && receiver.roughness < DR_MAX_REFLECTION_ROUGHNESS;
  if (!glossy) discard;
  vec3 start = receiver.position + receiver.normal * DR_RAY_OFFSET;
  vec3 direction = drIsRefraction ? receiver.normal : drGlossyDirection(receiver);
  DrRay ray = DrRay(start, direction, DR_RAY_WIDTH, DR_RAY_SPREAD), localRay = drToLocal(ray);
  DrHit hit;
  // llvmpipe runs on past the discard, so such a ray is given no length.
  if (!drIntersect(localRay, glossy ? min(drDistanceToGround(ray), drMaxDistance) : -1., hit)) discard;
  float transparency;
  DrSurface surface = drApproximateSurface(hit, localRay.direction, ray.width, transparency);
  vec3 radiance = surface.albedo * drCheapIrradiance(drToWorld(hit.position), drRotation * hit.normal)
    + surface.emission;
  radiance /= max(1., drLuminance(radiance) / DR_MAX_RADIANCE);  // Clipping each channel would turn a lamp lilac.
  drColor = vec4(radiance, 1) * drFalloff(drMaxDistance * DR_FADE_FROM, drMaxDistance, hit.t);
  gl_FragDepth = drDepthValue(hit.t);
}
