// Finds the face that a point is on or over.
// DR_FACES(F) lists F(index, normal, up) for faces that are all as far from the centre.
// Code that is unrolled for each face selects with mix(): `?:` is a branch, and SwiftShader takes minutes over hundreds.

DrFace drNearestFace(vec3 p) {
  float most = -1e9, index = 0.;
  vec3 normal, up;
#define DR_TRY(i, n, u) { \
    float height = dot(p, n); \
    bool nearer = height > most; \
    most = max(most, height); \
    index = mix(index, i, nearer); \
    normal = mix(normal, n, bvec3(nearer)); \
    up = mix(up, u, bvec3(nearer)); \
  }
  DR_FACES(DR_TRY)
#undef DR_TRY
  return DrFace(index, mat3(cross(up, normal), up, normal));
}
