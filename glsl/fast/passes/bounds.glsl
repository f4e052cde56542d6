// Debug view: a field in grey; red where its distance falls faster than a true bound can, blue where its box cuts it.
#include "fast/lib/shading.glsl"
#include "fast/lib/debug.glsl"

uniform bool drTransparent;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;

void main() {
  const int DR_CHECK_STEPS = 400;
  const float DR_HIT_DISTANCE = .003, DR_MIN_STEP = .003;
  const float DR_STEEPEST = 1.1, DR_SLACK = .002;  // A true bound's slope is at most 1; the rest allows for rounding.
  const float DR_INSIDE = -.01;
  const vec3 DR_CUT_COLOR = vec3(0, .15, 1), DR_STEEP_COLOR = vec3(1, 0, 0);

  DrRay ray = drPrimaryRay(drLensJitter), localRay = drToLocal(ray);
  vec2 span = drBoxInterval(localRay.origin, localRay.direction, drBoundsMin, drBoundsMax);
  float start = max(span.x, 0.), end = min(span.y, drDistanceToGround(ray));
  if (start > end) discard;

  // Half steps, so that a field which overstates its distance by up to twice is still detected.
  float t = start, stepped = 0., before = 0.;
  bool steep = false, isHit = false;
  for (int i = drZero; i < DR_CHECK_STEPS; i++) {
    vec2 field = drSdf(localRay.origin + localRay.direction * t);
    steep = steep || (i > 0 && before - field.x > DR_STEEPEST * stepped + DR_SLACK);
    isHit = field.x < DR_HIT_DISTANCE && field.y > 0.;
    stepped = max(field.x * .5, DR_MIN_STEP);
    before = field.x;
    if (isHit || t + stepped > end) break;
    t += stepped;
  }
  vec2 entered = drSdf(localRay.origin + localRay.direction * start);
  vec2 left = drSdf(localRay.origin + localRay.direction * end);
  bool cut = (span.x > 0. && entered.x < DR_INSIDE && entered.y > 0.)
    || (span.y == end && left.x < DR_INSIDE && left.y > 0.);
  if (!isHit && !steep && !cut) discard;

  float facing = -dot(drHitNear(localRay.origin + localRay.direction * t).normal, localRay.direction);
  drColor = vec4(cut ? DR_CUT_COLOR : steep ? DR_STEEP_COLOR : drPlainGrey(facing), 1);
  drDefocus = vec2(drDefocusOf(ray.origin + ray.direction * t), 1);
  gl_FragDepth = drDepthValue(t);
}
