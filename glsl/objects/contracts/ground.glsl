// Draws the plane y = 0. A file in objects/grounds/ gives drGroundCheapMaterial() and drGroundSurface().

bool drIntersect(DrRay ray, float far, out DrHit hit) {
  float t = ray.origin.y / max(-ray.direction.y, 1e-9);
  vec2 place = ray.origin.xz + ray.direction.xz * t;
  hit = DrHit(t, vec3(place.x, 0, place.y), vec3(0, 1, 0), 1.);
  return t < drBoundsMax.x;
}

vec4 drCheapMaterial(DrHit hit) { return drGroundCheapMaterial(); }

DrSurface drSurfaceAt(DrHit hit, vec3 direction, float footprint) {
  // A pixel is stretched along the ground at a low angle; the limit keeps that finite at the horizon.
  const float DR_LOWEST_SINE = .02;
  return drGroundSurface(hit.position.xz, direction, footprint * inversesqrt(max(-direction.y, DR_LOWEST_SINE)));
}
