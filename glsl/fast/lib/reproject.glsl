// The pixel at which another view shows a point, and its depth there. `projection` is from src/renderer/view.ts.
vec3 drReproject(mat3x4 projection, vec3 p) {
  const float DR_LEAST_DEPTH = .1;  // What is behind that view lands far outside its frame.
  vec3 inView = vec4(p, 1) * projection;
  return vec3(inView.xy / max(inView.z, DR_LEAST_DEPTH), inView.z);
}
