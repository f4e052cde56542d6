// The camera, as a thin lens.
uniform vec3 drEye;
uniform mat3 drCameraAxes;    // Right, down, forward.
uniform vec2 drPrincipalPoint;  // Where the view's axis meets the frame, in pixels from the top left.
uniform float drFocalLength;  // In pixels.
uniform float drFocusDistance;  // The distance to the focal plane.

float drDepthOf(vec3 p) { return dot(p - drEye, drCameraAxes[2]); }

// The signed circle of confusion, as a fraction of that of a point at infinity.
float drDefocusOf(vec3 p) {
  const float DR_NEAREST_DEPTH = .1;  // Keeps defocus finite at the lens.
  return 1. - drFocusDistance / max(drDepthOf(p), DR_NEAREST_DEPTH);
}

vec2 drProject(vec3 p) {
  vec3 inView = (p - drEye) * drCameraAxes;
  return drPrincipalPoint + inView.xy * drFocalLength / inView.z;
}

// From a point of the lens, through the pixel's point on the focal plane.
vec3 drLensRay(vec2 pixel, vec2 lens) {
  return normalize(drCameraAxes * vec3((pixel - drPrincipalPoint) / drFocalLength - lens / drFocusDistance, 1));
}
