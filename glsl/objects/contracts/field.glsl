// Sphere-traces (Hart, 1996) a signed distance field written in the users' contract: map, albedo, material and relief.
const int DR_MARCH_STEPS = 110;
#ifndef DR_NORMAL_STEP
#define DR_NORMAL_STEP .003
#endif

vec2 drSdf(vec3 p) { return map(p); }

// The corners of a tetrahedron, for gradients from four samples.
vec3 drTetrahedron(int i) { return vec3(ivec3(i, i >> 1, ~(i ^ i >> 1)) & 1) * 2. - 1.; }

DrHit drHitNear(vec3 p) {
  vec3 gradient = vec3(0);
  float materialId = 0.;
  for (int i = drZero; i < 4; i++) {
    vec2 field = map(p + DR_NORMAL_STEP * drTetrahedron(i));
    gradient += drTetrahedron(i) * field.x;
    materialId = field.y;
  }
  return DrHit(0., p, normalize(gradient + vec3(0, 1e-9, 0)), materialId);
}

bool drIntersect(DrRay ray, float far, out DrHit hit) {
  const float DR_HIT_DISTANCE = .0005, DR_HIT_PIXELS = .35;  // A ray has hit within the sum of these.
  vec2 span = drBoxInterval(ray.origin, ray.direction, drBoundsMin, drBoundsMax);
  float t = max(span.x, 0.), end = min(span.y, far);
  if (t > end) return false;
  for (int i = drZero; i < DR_MARCH_STEPS; i++) {
    vec2 field = map(ray.origin + ray.direction * t);
    float tolerance = DR_HIT_DISTANCE + DR_HIT_PIXELS * ray.spread * t;
    if (field.x < tolerance && field.y > 0.) break;
    t += max(field.x, tolerance);
    if (t > end) break;
  }
  if (t > end) return false;
  hit = drHitNear(ray.origin + ray.direction * t);
  hit.t = t;
  return true;
}

vec4 drCheapMaterial(DrHit hit) {
  float roughness = material(hit.material).x;
#ifdef HAS_COAT
  const float DR_VISIBLE_COAT = .3;  // Under a stronger clear coat, reflections follow the coat's roughness.
  roughness = coat(hit.material).x > DR_VISIBLE_COAT ? coat(hit.material).y : roughness;
#endif
  return vec4(drSrgbToLinear(albedo(hit.material, hit.position, hit.normal)), roughness);
}

DrSurface drSurfaceAt(DrHit hit, vec3 direction, float footprint) {
  const float DR_MIN_RELIEF_STEP = .002;
  vec4 values = material(hit.material);  // Roughness, metalness (below 0: it glows), wrap, bump.
  vec3 normal = hit.normal;
  if (values.w != 0.) {
    float radius = max(DR_MIN_RELIEF_STEP, footprint * .5);
    vec3 slope = vec3(0);
    for (int i = drZero; i < 4; i++) {
      slope += drTetrahedron(i) * relief(hit.material, hit.position + radius * drTetrahedron(i));
    }
    slope *= values.w / (4. * radius);
    normal = normalize(normal - slope + normal * dot(slope, normal));
  }
  DrSurface surface = drBaseSurface(drSrgbToLinear(albedo(hit.material, hit.position, hit.normal)), normal, values.x);
  surface.metalness = max(values.y, 0.);
  surface.wrap = values.z;
  surface.emission = surface.albedo * max(-values.y, 0.);
#ifdef DR_SEE_THROUGH
  drDescribeInterior(surface, hit.material, hit.position, direction);
#endif
#ifdef HAS_COAT
  surface.coat = coat(hit.material).x;
  surface.coatRoughness = coat(hit.material).y;
#endif
#ifdef DR_DETAILED
  // A built-in prop may add what this contract cannot say: gloss that varies, and detail that fades with distance.
  drAddDetail(surface, hit, footprint);
#endif
  return surface;
}
