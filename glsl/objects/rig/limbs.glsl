// Arms with mitts, and legs with feet, in the puppet's frame.

// A palm, three fingers and a thumb. The wrist is at the origin, and the fingers point along y.
float drMitt(vec3 p) {
  const float DR_FINGER = .105;
  float palm = sdRoundBox(p - vec3(0, .16, 0), vec3(.26, .25, .15), .145);
  float middleFinger = sdCapsule(p, vec3(0, .3, 0), vec3(.01, .64, .06), DR_FINGER);
  float outerFingers = sdCapsule(vec3(abs(p.x), p.yz), vec3(.15, .28, 0), vec3(.25, .56, .04), DR_FINGER);
  float thumb = sdCapsule(p, vec3(-.17, .1, .02), vec3(-.43, .25, .08), DR_FINGER);
  return smin(palm, min(min(middleFinger, outerFingers), thumb), .05);
}

// An arm's parameters are its root, its elbow, and the frame of its hand.
float drArm(vec3 p, int arm) {
  return min(sdCapsule(p, P3(arm), P3(arm + 3), DR_RIG_LIMB), sdCapsule(p, P3(arm + 3), P3(arm + 6), DR_RIG_LIMB));
}

float drArms(vec3 p) {
  vec3 left = local(p, DR_RIG_LEFT_ARM + 6), right = local(p, DR_RIG_RIGHT_ARM + 6);
  // Only the nearer hand is traced.
  float hand = drMitt((dot(left, left) < dot(right, right) ? left : right) / DR_RIG_HAND) * DR_RIG_HAND;
  return smin(min(drArm(p, DR_RIG_LEFT_ARM), drArm(p, DR_RIG_RIGHT_ARM)), hand, DR_RIG_LIMB * .5);
}

float drLegs(vec3 p) {
#ifdef DR_HAS_LEGS
  // The right leg is the left one's mirror image, but for its hip.
  vec3 hip = p.x > 0. ? DR_RIG_LEFT_HIP : DR_RIG_RIGHT_HIP * vec3(-1, 1, 1), q = vec3(abs(p.x), p.yz);
  vec3 ankle = DR_RIG_ANKLE, knee = (hip + ankle) * .5 + DR_RIG_KNEE;
  float leg = min(sdCapsule(q, hip, knee, DR_RIG_LIMB), sdCapsule(q, knee, ankle, DR_RIG_LIMB));
  vec3 shoe = (q - vec3(ankle.x, 0, ankle.z)) / DR_RIG_HAND;
  float foot = smax(sdRoundCone(shoe, vec3(0, .1, -.03), vec3(.16, .08, .48), .24, .3), -shoe.y, .06) * DR_RIG_HAND;
  return smin(leg, foot, DR_RIG_LIMB);
#else
  return 1e4;
#endif
}
