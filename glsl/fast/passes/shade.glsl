// A sampling pass: the object as the camera sees it, lit.
#define DR_FROM_CAMERA
#include "lib/compositing.glsl"
#include "fast/lib/shading.glsl"
#include "fast/lib/shortcuts.glsl"
#include "fast/lib/debug.glsl"

uniform bool drTransparent;

layout(location = 0) out vec4 drColor;  // Premultiplied.
layout(location = 1) out vec2 drDefocus;  // Premultiplied defocus; coverage.

// Brighter than this, an edge cannot be smoothed by a few samples, and the tone curve is flat anyway.
#ifdef DR_GROUND
const float DR_BRIGHTEST = 14.;
#else
const float DR_BRIGHTEST = 6.;
#endif

void main() {
  DrRay ray = drPrimaryRay(drLensJitter);
  DrRay inside = drToLocal(ray);
  DrHit hit;
  if (!drIntersect(inside, drToGround(ray), hit)) discard;

#ifdef DR_CLEAR
  vec3 lookingIn = inside.direction;
#else
  // Other materials look in from the middle of the lens, so that a pattern under the face is as sharp as the face.
  vec3 lookingIn = drOverhead ? inside.direction : normalize(hit.position - drToLocal(drEye));
#endif
  float clear;
  DrSurface surface = drShortcutSurface(hit, lookingIn, ray.width + ray.spread * hit.t, clear);
  surface.normal = drRotation * surface.normal;
  surface.coatNormal = drRotation * surface.coatNormal;
  vec3 p = drToWorld(hit.position);

  DrSecondary secondary = drSecondaryAt(drOverhead ? gl_FragCoord.xy : drProject(p));
  if (!secondary.known) secondary.ambient = drWalls;
#ifdef DR_GROUND
  // Highlights depend on the viewpoint, which the ground map lacks, so it is drawn rough.
  const float DR_MAP_ROUGHNESS = .8;
  if (drOverhead) surface.roughness = surface.coatRoughness = DR_MAP_ROUGHNESS;
#endif
  vec3 color = min(drShade(surface, p, -ray.direction, secondary), DR_BRIGHTEST);
#ifndef DR_GROUND
  color = drDimmed(color, drDimming);
#endif

  if (drDebug == DR_SHOW_ALBEDO) color = surface.albedo;
  if (drDebug == DR_SHOW_NORMALS) color = drLinear(surface.normal * .5 + .5);
  if (drDebug == DR_SHOW_SHADOW) {
    color = vec3(secondary.open.x * step(0., dot(surface.normal, DR_INCIDENT(DR_KEY, p).direction)));
  }
  if (drDebug == DR_SHOW_OCCLUSION) color = vec3(secondary.open.z);
  if (drDebug == DR_SHOW_BOUNDS) color = drPlainGrey(dot(hit.normal, inside.direction));
  if (!drTransparent || drDebug != 0) clear = 0.;
  drColor = vec4(max(color, 0.) * (1. - .5 * clear), 1. - clear);
  drDefocus = vec2(drDefocusOf(p), 1);
  gl_FragDepth = drDepthValue(hit.t);
}
