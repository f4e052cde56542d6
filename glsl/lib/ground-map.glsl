// Maps the infinite ground plane to one texture, with most of its texels near the dice.
const float DR_GROUND_MAP_MIDDLE = 7.;  // Half of the map's width lies within this many centimetres.

vec2 drGroundMapUv(vec2 xz) { return .5 + .5 * xz / (abs(xz) + DR_GROUND_MAP_MIDDLE); }

vec2 drGroundMapPosition(vec2 uv) {
  const float DR_MIN_BORDER = .02;  // Keeps the map's border at a finite distance.
  vec2 s = uv * 2. - 1.;
  return s * DR_GROUND_MAP_MIDDLE / max(1. - abs(s), DR_MIN_BORDER);
}

// The width of a texel at this point of the ground, in centimetres.
float drGroundMapTexel(vec2 xz) {
  float far = length(xz) * .7 + DR_GROUND_MAP_MIDDLE;
  return 2. * far * far / (DR_GROUND_MAP_MIDDLE * float(DR_GROUND_MAP_SIZE));
}
