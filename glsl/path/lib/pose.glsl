// Motion blur: poses an object at one path's time.
uniform int drId;

#ifdef DR_MOTION_BLUR
uniform vec4 drShutter[2 * DR_SHUTTER_POSES];  // A position and a quaternion for each.

// src/renderer/gl/packing.ts has made drPosition and drRotation into globals, so they can be written.
void drPoseAt(float time) {
  float at = min(time, .9999) * float(DR_SHUTTER_POSES - 1);
  int row = 2 * int(at);
  vec4 from = drShutter[row + 1], to = drShutter[row + 3];
  vec4 q = normalize(mix(from, dot(from, to) < 0. ? -to : to, fract(at)));
  mat3 skew = mat3(0, q.z, -q.y, -q.z, 0, q.x, q.y, -q.x, 0);
  drPosition = mix(drShutter[row].xyz, drShutter[row + 2].xyz, fract(at));
  drRotation = mat3(2. * q.w * q.w - 1.) + 2. * (outerProduct(q.xyz, q.xyz) + q.w * skew);
}
#else
void drPoseAt(float time) {}
#endif
