// The long d4: a square bar along x with a pyramid on each end. DR_TIP_PLANE is one side of a tip: its normal along
// the bar and across it, and its distance.

// How far a point is beyond the nearest side and tip, and beyond the next of each round the bar.
vec4 drBeyondBar(vec3 p) {
  vec3 a = abs(p);
  vec2 across = vec2(max(a.y, a.z), min(a.y, a.z));
  return vec4(across - drInradius(), a.x * DR_TIP_PLANE.x + across * DR_TIP_PLANE.y - DR_TIP_PLANE.z * DR_SIZE).xzyw;
}

DrFace drFaceOver(vec3 p) {
  DrFace side = drNearestFace(p);
  vec4 beyond = drBeyondBar(p);
  bool onTip = beyond.y > beyond.x;
  vec3 up = side.frame[1];
  vec3 normal = onTip ? side.frame[2] * DR_TIP_PLANE.y + vec3(sign(p.x) * DR_TIP_PLANE.x, 0, 0) : side.frame[2];
  return DrFace(onTip ? -1. : side.index, mat3(cross(up, normal), up, normal));
}

float drFromEdge(DrFace face, vec3 p) {
  vec4 beyond = drBeyondBar(p);
  // Over the sine of the angle between the two planes.
  float roundBar = face.index < 0. ? beyond.w / sqrt(1. - pow(DR_TIP_PLANE.x, 4.)) : beyond.z;
  return -max(min(beyond.x, beyond.y) / DR_TIP_PLANE.x, roundBar);
}

// The nearest point to q of the core's profile: level at height `width` up to the shoulder, then down to the apex.
vec2 drOnProfile(vec2 q, float width, float shoulder, float apex) {
  vec2 level = vec2(min(q.x, shoulder), width), slope = vec2(apex - shoulder, -width), from = vec2(shoulder, width);
  vec2 sloping = from + slope * clamp(dot(q - from, slope) / dot(slope, slope), 0., 1.);
  return distance(q, level) < distance(q, sloping) ? level : sloping;
}

vec4 drSolidDistance(vec3 p) {
  const float DIAGONAL = 1.4142136;
  float width = drInradius() - DR_EDGE, apex = (DR_TIP_PLANE.z * DR_SIZE - DR_EDGE) / DR_TIP_PLANE.x;
  float shoulder = apex - width * DR_TIP_PLANE.y / DR_TIP_PLANE.x;
  vec3 a = abs(p);
  float wide = max(a.y, a.z), narrow = min(a.y, a.z);
  vec2 onSide = drOnProfile(vec2(a.x, wide), width, shoulder, apex);
  vec2 onRidge = drOnProfile(vec2(a.x, (wide + narrow) / DIAGONAL), width * DIAGONAL, shoulder, apex);
  vec3 nearest = narrow > onSide.y ? vec3(onRidge.x, vec2(onRidge.y / DIAGONAL)) : vec3(onSide, narrow);
  vec3 offset = (a - (a.y > a.z ? nearest : nearest.xzy)) * sign(p) + 1e-7;
  return vec4(normalize(offset), length(offset) - DR_EDGE);
}

float drSolidBound(vec3 p) {
  vec4 beyond = drBeyondBar(p);
  float planes = max(beyond.x, beyond.y);
  return planes > 0. ? drSolidDistance(p).w : planes;
}

vec2 drSolidInterval(vec3 origin, vec3 direction) {
  vec2 span = vec2(-1e4, 1e4);
  vec3 along = vec3(DR_TIP_PLANE.x, 0, 0);
#define DR_TRY(i, n, u) \
    span = drClipInterval(span, origin, direction, n, drInradius()); \
    span = drClipInterval(span, origin, direction, n * DR_TIP_PLANE.y + along, DR_TIP_PLANE.z * DR_SIZE); \
    span = drClipInterval(span, origin, direction, n * DR_TIP_PLANE.y - along, DR_TIP_PLANE.z * DR_SIZE);
  DR_FACES(DR_TRY)
#undef DR_TRY
  return span;
}
