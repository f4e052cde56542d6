// Intersects a path's next ray and its shadow ray with one object.
#include "path/lib/intersection.glsl"
#include "path/lib/path.glsl"
#include "path/lib/pose.glsl"

out vec4 drIntersectionOut;

bool drHitsBounds(DrRay ray, float far) {
#ifdef DR_DIE
  float radius = DR_CIRCUMRADIUS * DR_SIZE, along = -dot(ray.origin, ray.direction);
  return length(cross(ray.origin, ray.direction)) < radius && along > -radius && along < far + radius && far > 0.;
#else
  vec2 span = drBoxInterval(ray.origin, ray.direction, drBoundsMin, drBoundsMax);
  return max(span.x, 0.) < min(span.y, far);
#endif
}

// Not physical: where the caustic map does not reach, light passes a clear die straight, and takes none of its colour.
float drShadowTransmittance(DrPath path) {
#ifdef DR_CLEAR
  const float DR_UNREFRACTED = .6;
  DrMedium medium = drDieMedium();
  float transmittance = DR_UNREFRACTED
    * drLuminance(medium.meanTransmission * exp(-medium.absorption * 1.5 * drInradius()));
  return drHas(path, DR_FROM_FLOOR) ? 0. : transmittance;
#else
  return 0.;
#endif
}

void main() {
  // Sphere tracing stops within the ray cone, so a wide one would fatten the object.
  const float DR_WIDEST_SPREAD = .002;
  DrPath path = drPathAt(ivec2(gl_FragCoord.xy));
  drPoseAt(path.time);
  float spread = drHas(path, DR_FROM_CAMERA) ? path.spread : DR_WIDEST_SPREAD;
  DrRay next = drToLocal(DrRay(path.origin, path.direction, 0., spread));
  DrRay shadow = drToLocal(DrRay(path.origin + path.shadowOffset, path.toLight, 0., spread));
  float far = min(drGroundDistance(path.origin, path.direction), DR_MAX_DISTANCE);
  bool isOther = path.leftId != drId;
  bool testsNext = isOther && (path.flags & (DR_ALIVE | DR_IGNORES_OBJECTS)) == DR_ALIVE && drHitsBounds(next, far);
  bool testsShadow = isOther && drHitsBounds(shadow, path.lightDistance);

  // A loop, so that the object's code is compiled once, and mostly run once.
  DrIntersection intersection = DrIntersection(2. * DR_NO_HIT, drId, 1.);
  for (int i = drZero; i < 2; i++) {
    DrRay ray = shadow;
    if (testsNext) ray = next;
    DrHit hit;
    bool isHit = drIntersect(ray, testsNext ? far : testsShadow ? path.lightDistance : -1., hit);
    if (isHit && testsNext) intersection.t = hit.t;
    if (isHit && !testsNext) intersection.visibility = drShadowTransmittance(path);
    if (!testsNext || !testsShadow) break;
    testsNext = false;
  }
  drIntersectionOut = drPackIntersection(intersection);
}
