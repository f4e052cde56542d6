// Metal flakes inside a die: ragged, crinkled discs, in DR_FLAKE_FRACTION of the cells of a grid. Most are small.

struct DrFlakeHit {
  float t;  // Beyond `far` if the ray meets none.
  vec3 normal;  // On the ray's side.
  vec3 color;
};

// Walks the grid cell by cell (Amanatides and Woo, 1987).
DrFlakeHit drFlakeAlong(vec3 origin, vec3 direction, float far) {
  const int MAX_CELLS = 36;
  const float CELLS_PER_INRADIUS = 4.2;
  const float MIN_RADIUS = .06, MAX_RADIUS = .31;  // In cells.
  const float RAGGED = .3, CRINKLE = .3;
  const float DEEPEST = 1.02;  // Inradii from the middle. Farther out, a flake would crowd the numerals.

  mat3 rotation = drBasis(normalize(DR_PATTERN_SEED.zxy - .5));
  float scale = CELLS_PER_INRADIUS / drInradius(), end = far * scale;
  vec3 start = rotation * origin * scale, gridDirection = rotation * direction + 1e-7;
  vec3 seed = floor(DR_PATTERN_SEED * 900.);
  vec3 cell = floor(start), tDelta = abs(1. / gridDirection);
  vec3 tMax = (cell + step(0., gridDirection) - start) / gridDirection;
  float nearest = 1e4;
  vec3 facing = -gridDirection, onFlake = vec3(0);
  for (int i = drZero; i < MAX_CELLS; i++) {
    vec4 random = drRandom(cell + seed);
    vec4 more = fract(random * 97.);
    float radius = mix(MIN_RADIUS, MAX_RADIUS, more.w * more.w * more.w);
    vec3 center = cell + .5 + (random.xyz - .5) * max(1. - 2.4 * radius, 0.), normal = normalize(more.xyz - .5);
    float t = dot(center - start, normal) / dot(gridDirection, normal);
    vec3 offset = (start + gridDirection * t - center) / radius, edge = drFastSin(offset.yzx * .6 + random.zxy);
    bool isThere = random.w < DR_FLAKE_FRACTION && length(center) < DEEPEST * CELLS_PER_INRADIUS;
    bool isHit = isThere && t > 0. && t < end && length(offset + RAGGED * edge) < .85;
    if (isHit) nearest = t, facing = normal, onFlake = offset + random.xyz * 9.;
    vec3 axis = step(tMax, min(tMax.yzx, tMax.zxy));
    if (isHit || min(tMax.x, min(tMax.y, tMax.z)) > end) break;
    cell += axis * sign(gridDirection);
    tMax += axis * tDelta;
  }
  facing = normalize(facing + CRINKLE * drFastSin(onFlake.zxy * .55));
  return DrFlakeHit(nearest / scale, faceforward(facing, gridDirection, facing) * rotation, DR_FLAKE_COLOR);
}
