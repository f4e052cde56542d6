// A sampling pass: the object as the camera sees it, lit.
#define DR_FROM_CAMERA
#include "lib/compositing.glsl"
#include "fast/lib/shading.glsl"
#include "fast/lib/approximate-surface.glsl"
#include "fast/lib/debug.glsl"

uniform bool drTransparent;

layout(location = 0) out vec4 drColor;  // Premultiplied.
layout(location = 1) out vec2 drDefocus;  // Premultiplied defocus; coverage.

// A clamp: a few samples could not antialias a brighter edge, and the tone curve is flat there anyway.
#ifdef DR_GROUND
const float DR_MAX_RADIANCE = 14.;
#else
const float DR_MAX_RADIANCE = 6.;
#endif

void main() {
  DrRay ray = drPrimaryRay(drLensJitter);
  DrRay localRay = drToLocal(ray);
  DrHit hit;
  if (!drIntersect(localRay, drDistanceToGround(ray), hit)) discard;

#ifdef DR_CLEAR
  vec3 viewDirection = localRay.direction;
#else
  // Other materials look in from the middle of the lens, so that a pattern under the face is as sharp as the face.
  vec3 viewDirection = drIsGroundMap ? localRay.direction : normalize(hit.position - drToLocal(drEye));
#endif
  float transparency;
  DrSurface surface = drApproximateSurface(hit, viewDirection, ray.width + ray.spread * hit.t, transparency);
  surface.normal = drRotation * surface.normal;
  surface.coatNormal = drRotation * surface.coatNormal;
  vec3 p = drToWorld(hit.position);

  DrSecondary secondary = drSecondaryAt(drIsGroundMap ? gl_FragCoord.xy : drProject(p));
  if (!secondary.isValid) secondary.ambient = drWalls;
#ifdef DR_GROUND
  // Highlights depend on the viewpoint, which the ground map lacks, so it is drawn rough.
  const float DR_MAP_ROUGHNESS = .8;
  if (drIsGroundMap) surface.roughness = surface.coatRoughness = DR_MAP_ROUGHNESS;
#endif
  vec3 color = min(drShade(surface, p, -ray.direction, secondary), DR_MAX_RADIANCE);
#ifndef DR_GROUND
  color = drDimmed(color, drDimming);
#endif

  if (drDebug == DR_SHOW_ALBEDO) color = surface.albedo;
  if (drDebug == DR_SHOW_NORMALS) color = drSrgbToLinear(surface.normal * .5 + .5);
  if (drDebug == DR_SHOW_SHADOW) {
    color = vec3(secondary.visibility.x * step(0., dot(surface.normal, DR_INCIDENT(DR_KEY, p).direction)));
  }
  if (drDebug == DR_SHOW_OCCLUSION) color = vec3(secondary.visibility.z);
  if (drDebug == DR_SHOW_BOUNDS) color = drPlainGrey(dot(hit.normal, localRay.direction));
  if (!drTransparent || drDebug != 0) transparency = 0.;
  drColor = vec4(max(color, 0.) * (1. - .5 * transparency), 1. - transparency);
  drDefocus = vec2(drDefocusOf(p), 1);
  gl_FragDepth = drDepthValue(hit.t);
}
