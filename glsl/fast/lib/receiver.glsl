// Reads the G-buffer: the surface under this texel, and the directions of the secondary rays that leave it.
#include "lib/rays.glsl"

uniform sampler2D drPositions;   // Position, roughness.
uniform sampler2D drNormals;  // Normal; 1 where there is a surface.

struct DrReceiver {
  vec3 position;
  vec3 normal;
  float roughness;
  bool found;
};

DrReceiver drReceiverHere() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 position = texelFetch(drPositions, texel, 0), normal = texelFetch(drNormals, texel, 0);
  // Start clear of the surface by more than a half float's error, or it would shadow itself.
  const float DR_MIN_OFFSET = .004, DR_OFFSET_PER_CM = .0012;
  float offset = DR_MIN_OFFSET + DR_OFFSET_PER_CM * dot(abs(position.xyz), abs(normal.xyz));
  return DrReceiver(position.xyz + normal.xyz * offset, normal.xyz, position.w, normal.w > 0.);
}

// A cosine-weighted direction.
vec3 drDiffuseDirection(vec3 normal) {
  vec2 disc = drInterleavedSample(7);
  return drBasis(normal) * vec3(disc, sqrt(max(1. - dot(disc, disc), 0.)));
}

// A GGX reflection, with the far tail cut: 16 rays would show it as ghosts.
vec3 drGlossyDirection(DrReceiver receiver) {
  const float DR_LOBE_FRACTION = .85;  // How much of the distribution is sampled.
  const float DR_MIN_NOL = .02;  // Keeps the ray above the surface.
  vec2 disc = drInterleavedSample(5);
  vec2 slope = drSquare(receiver.roughness) * disc * inversesqrt(1. - DR_LOBE_FRACTION * dot(disc, disc));
  vec3 incoming = normalize(receiver.position - drEye - drCameraAxes * vec3(drLensSample(), 0));
  vec3 direction = reflect(incoming, normalize(drBasis(receiver.normal) * vec3(slope, 1)));
  return normalize(direction + receiver.normal * max(DR_MIN_NOL - dot(direction, receiver.normal), 0.));
}
