// The caustics of clear dice on the ground, and on what lies flat on it. Most texels are near the dice.
const float DR_CAUSTIC_HEIGHT = .3;  // What is lower than this counts as the ground.

uniform vec3 drCausticRegion;  // The map's centre on the ground, and the distance that half of its width spans.

vec2 drCausticUv(vec2 xz) {
  vec2 offset = xz - drCausticRegion.xy;
  return .5 + .5 * offset / (abs(offset) + drCausticRegion.z);
}

// In square centimetres.
float drCausticTexelArea(vec2 xz) {
  vec2 far = abs(xz - drCausticRegion.xy) + drCausticRegion.z;
  vec2 sides = 2. * far * far / (drCausticRegion.z * float(DR_CAUSTIC_MAP_SIZE));
  return sides.x * sides.y;
}

uniform sampler2D drCaustics;

bool drReceivesCaustic(vec3 p, vec3 normal) { return abs(p.y) < DR_CAUSTIC_HEIGHT && normal.y > .7; }

// The radiance of a white matte surface.
vec3 drCausticAt(vec3 p, vec3 normal) {
  return drReceivesCaustic(p, normal) ? textureLod(drCaustics, drCausticUv(p.xz), 0.).rgb : vec3(0);
}
