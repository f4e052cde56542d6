// Cone tracing through a distance field: soft visibility past one object (after Quilez, 2010). The passes that use it
// blend objects as 1 - (1 - a)(1 - b).
#include "fast/lib/receiver.glsl"
#include "fast/lib/bounce.glsl"

const int DR_CONE_STEPS = 40;

// The fraction of a cone that the object hides, and how far along it the cone comes nearest. `NoL` is the cosine
// between the cone and the normal of the surface that it leaves, which it must not graze.
vec2 drTraceCone(vec3 from, vec3 toward, float maxSpread, float NoL, float far) {
  const float DR_SPREAD_PER_NOL = .7;  // Narrows a low cone, so that it clears the surface that it leaves.
  const float DR_MIN_SPREAD = .004, DR_MIN_SPREAD_LIMIT = .005;
  const float DR_START = .004, DR_TIP_RADIUS = .002;  // Centimetres. The radius is a divisor, so it is never 0.
  const float DR_STEP_PER_RADIUS = .7, DR_MIN_STEP = .004;  // Keep the march moving along a surface.
  const float DR_FULLY_HIDDEN = -.15;  // The clearance, in cone radii, at which nothing gets past.

  vec3 origin = drToLocal(from), direction = toward * drRotation;
  float spread = clamp(NoL * DR_SPREAD_PER_NOL, DR_MIN_SPREAD, max(maxSpread, DR_MIN_SPREAD_LIMIT));
  float toFarSide = distance(origin, (drBoundsMin + drBoundsMax) * .5) + distance(drBoundsMax, drBoundsMin) * .5;
  float margin = spread * min(far, toFarSide);
  vec2 span = drBoxInterval(origin, direction, drBoundsMin - margin, drBoundsMax + margin);
  float t = max(span.x, DR_START), end = NoL > 0. ? min(span.y, far) : 0., minClearance = 1., nearest = 0.;
  for (int i = drZero; i < DR_CONE_STEPS; i++) {
    vec2 field = drSdf(origin + direction * t);
    float radius = spread * t + DR_TIP_RADIUS, clearance = field.x / radius;
    bool closer = t < end && clearance < minClearance && field.y > 0.;
    minClearance = closer ? clearance : minClearance;
    nearest = closer ? t : nearest;
    t += max(field.x, radius * DR_STEP_PER_RADIUS + DR_MIN_STEP);
    if (t > end || minClearance < DR_FULLY_HIDDEN) break;
  }
  // Once the axis is inside, all is hidden: a sheet thinner than the cone must still cast a shadow.
  return vec2(drFalloff(DR_FULLY_HIDDEN, 1., minClearance), nearest);
}
