// The rig's materials, which are above any of a body's, and the way from the puppet's frame to its body at rest.
const float DR_LIMB = 9001., DR_LID = 9002., DR_EYE = 9003., DR_BROW = 9004., DR_MOUTH = 9005.;

// Undoes the body's lean, squash, bend and flutter. The result is from the hips. src/stage/alive/body.ts does them.
vec3 drOnBody(vec3 p) {
  vec3 q = local(p, DR_RIG_BODY) * DR_RIG_UNSQUASH;
  // The spine is an arc, whose curvature is the length of `bend`.
  vec2 bend = DR_RIG_BEND.xz;
  float across = 1. - dot(q.xz, bend);
  float along = 2. * q.y / max(across + sqrt(across * across + dot(bend, bend) * q.y * q.y), .5);
  q.xz -= bend * q.y * along * .5;
  q.y = along;
  // A wave runs across it, and grows with height: its amplitude, frequency and phase.
  q.z -= DR_RIG_FLUTTER.x * q.y * drFastSin(vec3(DR_RIG_FLUTTER.y * (q.x + .5 * q.y) + DR_RIG_FLUTTER.z)).x;
  return q;
}

// From the body's own axes to the puppet's.
mat3 drBodyTurn() { return M3(DR_RIG_BODY + 3) * M3(DR_RIG_OWN + 3); }
