// The object, lit: as the camera sees it, or as a receiver's glossy ray does.
#include "lib/receiver.glsl"
#include "lib/shading.glsl"
#include "lib/debug.glsl"

out vec4 drColor;  // Light, and the depth (1 for a reflection); 0 where nothing is.

// Brighter than this, an edge cannot be smoothed by a few samples, and the tone curve is flat anyway.
const float DR_BRIGHTEST = 14.;
const float DR_ROUGHEST_MIRROR = .6;

void main() {
  DrRay ray = drPrimaryRay(drLensJitter);
  bool mirror = drRayMode == DR_MIRROR;
#ifndef DR_GROUND
  if (mirror) {
    DrReceiver receiver = drReceiverHere();
    if (receiver.albedo == 0. || receiver.roughness > DR_ROUGHEST_MIRROR) discard;
    ray = DrRay(receiver.position + receiver.normal * .004, drGlossyDirection(receiver), .03, .003);
  }
#endif
  DrRay inside = drToLocal(ray);
  DrHit hit;
  if (!drIntersect(inside, drToGround(ray), hit)) discard;

  DrSurface surface = drSurfaceAt(hit, inside.direction, ray.width + ray.spread * hit.t);
  surface.normal = drRotation * surface.normal;
  surface.coatNormal = drRotation * surface.coatNormal;
  vec3 p = drToWorld(hit.position);

  DrEffects effects = DR_NO_EFFECTS;
  if (!mirror) effects = drEffectsAt(drRayMode == DR_OVERHEAD ? gl_FragCoord.xy : drProject(p));
  if (!effects.known) effects.ambient = drOpenAmbient(p, surface.normal) * (mirror ? .6 : 1.);
#ifdef DR_GROUND
  // Glare depends on who looks, so the ground map spreads it wide.
  if (drRayMode == DR_OVERHEAD) surface.roughness = surface.coatRoughness = .8;
#endif
  vec3 color = min(drShade(surface, p, -ray.direction, effects), DR_BRIGHTEST);

  if (drDebug == DR_SHOW_ALBEDO) color = surface.albedo;
  if (drDebug == DR_SHOW_NORMALS) color = drLinear(surface.normal * .5 + .5);
  if (drDebug == DR_SHOW_SHADOW) color = vec3(effects.open.x * step(0., dot(surface.normal, DR_LIGHT(0, p).direction)));
  if (drDebug == DR_SHOW_OCCLUSION) color = vec3(effects.open.z);
  drColor = vec4(max(color, 0.), drRayMode == DR_CAMERA ? drDepthOf(p) : 1.);
  gl_FragDepth = drDepthValue(hit.t);
}
