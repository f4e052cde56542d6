// Reflections: the object as each texel's glossy ray sees it.
// Not physical: it is lit as if matte, since one ray cannot carry a highlight.
#include "fast/lib/receiver.glsl"
#include "fast/lib/bounce.glsl"
#include "fast/lib/shortcuts.glsl"

uniform float drReach;  // The reflection has faded to nothing this far away.
uniform bool drStraightOn;  // The G-buffer holds rays that have left a clear die, in place of surfaces.

out vec4 drColor;  // Premultiplied.

void main() {
  const float DR_RAY_LIFT = .004, DR_RAY_WIDTH = .03, DR_RAY_SPREAD = .003;
  const float DR_BRIGHTEST_REFLECTION = 4.;  // Prevents fireflies.
  const float DR_FADE_FROM = .6;  // A share of drReach.

  DrReceiver receiver = drReceiverHere();
  bool glossy = receiver.found && receiver.roughness < DR_MAX_REFLECTION_ROUGHNESS;
  if (!glossy) discard;
  vec3 start = receiver.position + receiver.normal * DR_RAY_LIFT;
  vec3 direction = drStraightOn ? receiver.normal : drGlossyDirection(receiver);
  DrRay ray = DrRay(start, direction, DR_RAY_WIDTH, DR_RAY_SPREAD), inside = drToLocal(ray);
  DrHit hit;
  // llvmpipe runs on past the discard, so such a ray is given no length.
  if (!drIntersect(inside, glossy ? min(drToGround(ray), drReach) : -1., hit)) discard;
  float clear;
  DrSurface surface = drShortcutSurface(hit, inside.direction, ray.width, clear);
  vec3 light = surface.albedo * drRoughIrradiance(drToWorld(hit.position), drRotation * hit.normal) + surface.emission;
  light /= max(1., drLuminance(light) / DR_BRIGHTEST_REFLECTION);  // Clipping each channel would turn a lamp lilac.
  drColor = vec4(light, 1) * drFall(drReach * DR_FADE_FROM, drReach, hit.t);
  gl_FragDepth = drDepthValue(hit.t);
}
