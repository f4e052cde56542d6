// View interpolation (Chen and Williams, 1993): a layer or its secondary light, from the same in the key views either side.
#include "lib/view.glsl"
#include "lib/math.glsl"

uniform sampler2D drBefore;
uniform sampler2D drAfter;
uniform vec4 drKeyUv;
uniform float drDivisor;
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

const float DR_EMPTY = .002;  // A coverage of much less than one ray.

// The pixel at which a key view shows a point, and its depth there.
vec3 drReproject(mat3x4 projection, vec3 p) {
  const float DR_LEAST_DEPTH = .1;  // What is behind that view lands far outside its frame.
  vec3 inView = vec4(p, 1) * projection;
  return vec3(inView.xy / max(inView.z, DR_LEAST_DEPTH), inView.z);
}

float drDepthAlong(vec3 ray, vec2 pixel) {
#ifdef DR_BACK_LAYER
  return drEye.y / max(-ray.y, 1e-4);  // The sky is as far as the horizon.
#else
  vec2 own = textureLod(drDownsampledDefocus, pixel * drDownsampledUv, 0.).xy;
  float nearby = textureLod(drDilated, pixel * drDilatedUv, 0.).x;
  drDefocus = vec2((own.x + DR_EMPTY * nearby) / (own.y + DR_EMPTY), 0);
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
  vec2 found = textureLod(defocus, seen.xy * drDownsampledUv, 0.).xy;
  float nearer = ((found.y - found.x) * seen.z / focus - found.y) / (found.y + DR_EMPTY);
  trust /= 1. + min(drSquare(drSquare(nearer / DR_SAME_SURFACE)), 1e3);
#endif
  return trust;
}

void main() {
  vec2 pixel = gl_FragCoord.xy * drDivisor;
  vec3 ray = drCameraAxes * vec3((pixel - drPrincipalPoint) / drFocalLength, 1);
  vec3 p = drEye + ray * drDepthAlong(ray, pixel);
  vec3 before = drReproject(drBeforeProjection, p), after = drReproject(drAfterProjection, p);
  float early = (1. - drFraction) * drTrust(before, drBeforeDefocus, drKeyFocus.x);
  float late = drFraction * drTrust(after, drAfterDefocus, drKeyFocus.y);
  drColor = mix(textureLod(drBefore, before.xy * drKeyUv.xy, 0.), textureLod(drAfter, after.xy * drKeyUv.zw, 0.),
    late / (early + late));
}
