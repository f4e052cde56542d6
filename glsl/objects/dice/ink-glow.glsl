// The emission of the ink of a die's result in a triumph.

// At `q` on a face whose body has this albedo.
vec3 drInkEmission(DrFace face, vec2 q, vec3 body) {
  // On a pale die, only an ember's red still stands out from the face.
  const vec3 ON_DARK = vec3(3.4, 1.7, .42), ON_PALE = vec3(.24, .022, .002);
  // A tetrahedron has no top face, and is read at its tip.
  bool isRead = DR_CIRCUMRADIUS > 2.9 * DR_INRADIUS && DR_CIRCUMRADIUS < 3.1 * DR_INRADIUS
    ? (drRotation * (face.frame * vec3(q, 0))).y > 0.
    : (drRotation * face.frame[2]).y > .99;
  return mix(ON_DARK, ON_PALE, smoothstep(.15, .45, drLuminance(body))) * (isRead ? drInkGlow : 0.);
}
