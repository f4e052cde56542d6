// The coin: a disc about the y axis, of diameter DR_SIZE.

// How far a point is beyond the rim, and beyond a face.
vec2 drBeyondCoin(vec3 p) { return vec2(length(p.xz) - .5 * DR_SIZE, abs(p.y) - drInradius()); }

vec3 drOutward(vec3 p) { return vec3(p.x + 1e-6, 0, p.z) / length(vec2(p.x + 1e-6, p.z)); }

DrFace drFaceOver(vec3 p) {
  vec2 beyond = drBeyondCoin(p);
  float index = -1.;
  vec3 normal = drOutward(p), up = vec3(0, 1, 0);
#define DR_TRY(i, n, u) { \
    bool over = beyond.y > beyond.x && dot(p, n) > 0.; \
    index = over ? i : index; \
    normal = over ? n : normal; \
    up = over ? u : up; \
  }
  DR_FACES(DR_TRY)
#undef DR_TRY
  return DrFace(index, mat3(cross(up, normal), up, normal));
}

float drFromEdge(DrFace face, vec3 p) { return face.index < 0. ? -drBeyondCoin(p).y : -drBeyondCoin(p).x; }

vec4 drSolidDistance(vec3 p) {
  vec2 offset = max(drBeyondCoin(p) + DR_EDGE, 1e-6);
  return vec4(normalize(drOutward(p) * offset.x + vec3(0, sign(p.y) * offset.y, 0)), length(offset) - DR_EDGE);
}

float drSolidBound(vec3 p) {
  vec2 offset = drBeyondCoin(p) + DR_EDGE;
  return length(max(offset, 0.)) + min(max(offset.x, offset.y), 0.) - DR_EDGE;
}

vec2 drSolidInterval(vec3 origin, vec3 direction) {
  // Measured from the ray's nearest approach to the axis, since a far origin would cancel the radius away.
  float rate = dot(direction.xz, direction.xz) + 1e-12, nearest = -dot(origin.xz, direction.xz) / rate;
  vec2 miss = origin.xz + direction.xz * nearest;
  float room = .25 * DR_SIZE * DR_SIZE - dot(miss, miss), halfChord = sqrt(max(room, 0.) / rate);
  vec2 span = room < 0. ? vec2(1e4, -1e4) : nearest + vec2(-halfChord, halfChord);
#define DR_TRY(i, n, u) span = drClipInterval(span, origin, direction, n, drInradius());
  DR_FACES(DR_TRY)
#undef DR_TRY
  return span;
}
