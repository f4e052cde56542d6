// View interpolation (Chen and Williams, 1993): a finished layer, from the same layer in the key views either side.
#include "lib/view.glsl"
#include "fast/lib/lens.glsl"
#include "fast/lib/reproject.glsl"

uniform sampler2D drBefore;
uniform sampler2D drAfter;
uniform sampler2D drBeforeDefocus;
uniform sampler2D drAfterDefocus;
uniform vec2 drKeyFocus;
uniform mat3x4 drBeforeProjection;
uniform mat3x4 drAfterProjection;
uniform float drFraction;  // Of the way from the one to the other.
uniform vec2 drSize;
uniform sampler2D drDownsampledDefocus;
uniform vec2 drDownsampledUv;
uniform sampler2D drDilated;
uniform vec2 drDilatedUv;

layout(location = 0) out vec4 drColor;
#ifndef DR_BACK_LAYER
layout(location = 1) out vec2 drDefocus;
#endif

float drDepthAlong(vec3 ray) {
#ifdef DR_BACK_LAYER
  return drEye.y / max(-ray.y, 1e-4);  // The sky is as far as the horizon.
#else
  vec2 own = textureLod(drDownsampledDefocus, gl_FragCoord.xy * drDownsampledUv, 0.).xy;
  float nearby = textureLod(drDilated, gl_FragCoord.xy * drDilatedUv, 0.).x;
  drDefocus = vec2((own.x + DR_FALLBACK_WEIGHT * nearby) / (own.y + DR_FALLBACK_WEIGHT), 0);
  return drFocusDistance / max(1. - drDefocus.x, 1e-3);
#endif
}

// A key view counts for less toward the edge of its frame, and where something else is in the way. Where neither
// reaches, the nearer edge is stretched.
float drTrust(vec3 seen, sampler2D defocus, float focus) {
  const float DR_FEATHER = .2;  // Of the frame's short side. Any narrower would show as a band in a sheen.
  const float DR_SAME_SURFACE = .02;  // Depths within this fraction of each other.
  vec2 toEdges = min(seen.xy, drSize - seen.xy);
  float inside = min(toEdges.x, toEdges.y);
  float trust = smoothstep(0., 1., inside / (DR_FEATHER * min(drSize.x, drSize.y))) + 1e-6 / (1. + max(-inside, 0.));
#ifndef DR_BACK_LAYER
  float found = texelFetch(defocus, ivec2(clamp(seen.xy, vec2(0), drSize - 1.)), 0).x;
  trust /= 1. + min(drSquare(drSquare(((1. - found) * seen.z / focus - 1.) / DR_SAME_SURFACE)), 1e3);
#endif
  return trust;
}

void main() {
  vec3 ray = drCameraAxes * vec3((gl_FragCoord.xy - drPrincipalPoint) / drFocalLength, 1);
  vec3 p = drEye + ray * drDepthAlong(ray);
  vec3 before = drReproject(drBeforeProjection, p), after = drReproject(drAfterProjection, p);
  float early = (1. - drFraction) * drTrust(before, drBeforeDefocus, drKeyFocus.x);
  float late = drFraction * drTrust(after, drAfterDefocus, drKeyFocus.y);
  drColor = mix(textureLod(drBefore, before.xy / drSize, 0.), textureLod(drAfter, after.xy / drSize, 0.),
    late / (early + late));
}
