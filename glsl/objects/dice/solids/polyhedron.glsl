// A solid whose faces are all alike. DR_EDGES(F) lists F(from, to) for the right half of a face's outline.

DrFace drFaceOver(vec3 p) { return drNearestFace(p); }

// From the nearest point of a face's outline to q, and the signed distance, for a face of this size.
vec3 drFromOutline(vec2 q, float size) {
  vec2 folded = vec2(abs(q.x), q.y), offset = vec2(1e4);
  float side = -1e9;
#define DR_TRY(a, b) { \
    vec2 edge = b - a, fromStart = folded - a * size; \
    vec2 fromEdge = fromStart - edge * clamp(dot(fromStart, edge) / dot(edge, edge), 0., size); \
    offset = mix(offset, fromEdge, bvec2(dot(fromEdge, fromEdge) < dot(offset, offset))); \
    side = max(side, dot(fromStart, normalize(vec2(edge.y, -edge.x)))); \
  }
  DR_EDGES(DR_TRY)
#undef DR_TRY
  return vec3(offset.x * (q.x < 0. ? -1. : 1.), offset.y, side > 0. ? length(offset) : side);
}

float drFromEdge(DrFace face, vec3 p) { return -drFromOutline((p * face.frame).xy, DR_SIZE).z; }

vec4 drSolidDistance(vec3 p) {
  DrFace face = drFaceOver(p);
  float core = drInradius() - DR_EDGE;
  vec3 q = p * face.frame, outline = drFromOutline(q.xy, core / DR_INRADIUS);
  vec3 offset = vec3(outline.z > 0. ? outline.xy : vec2(0), max(q.z - core, 1e-5));
  return vec4(face.frame * normalize(offset), length(offset) - DR_EDGE);
}

// Exact on a cube, and a little blunt at other solids' corners.
float drSolidBound(vec3 p) {
  float core = drInradius() - DR_EDGE, most = -1e9, second = -1e9;
#define DR_TRY(i, n, u) { float h = dot(p, n); second = max(second, min(most, h)); most = max(most, h); }
  DR_FACES(DR_TRY)
#undef DR_TRY
  most -= core;
  float beyondEdge = max(second - core - most * DR_DIHEDRAL_COSINE, 0.)
    * inversesqrt(1. - DR_DIHEDRAL_COSINE * DR_DIHEDRAL_COSINE);
  float toPlanes = most > 0. ? length(vec2(most, beyondEdge)) - DR_EDGE : most - DR_EDGE;
  float toSphere = length(p) - DR_CIRCUMRADIUS * core / DR_INRADIUS - DR_EDGE;
  return max(toPlanes, toSphere);
}

vec2 drSolidInterval(vec3 origin, vec3 direction) {
  vec2 span = vec2(-1e4, 1e4);
#define DR_TRY(i, n, u) span = drClipInterval(span, origin, direction, n, drInradius());
  DR_FACES(DR_TRY)
#undef DR_TRY
  return span;
}
