// Final gather: ends each diffuse ray in the room or on the ground, less what objects blocked and plus what they
// bounced.
#include "fast/lib/receiver.glsl"
#include "fast/lib/bounce.glsl"

uniform sampler2D drRawBlocked;
uniform sampler2D drRawBounce;

layout(location = 0) out vec4 drBlockedOut;
layout(location = 1) out vec4 drAmbientOut;

void main() {
  const float DR_RAY_BLUR = .3;  // Each of the 16 rays stands for a wide cone.
  DrReceiver receiver = drReceiverHere();
  if (!receiver.found) discard;
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec3 blocked = texelFetch(drRawBlocked, texel, 0).rgb, direction = drDiffuseDirection(receiver.normal);
  bool facesUp = receiver.normal.y > .999;  // Then no ray can reach the ground.
  vec3 radiance = facesUp ? drRoomRadiance(direction, DR_RAY_BLUR)
    : drEnvironmentRadiance(receiver.position, direction, DR_RAY_BLUR);
  drBlockedOut = vec4(blocked, 1);
  drAmbientOut = vec4(radiance * (1. - blocked.z) + texelFetch(drRawBounce, texel, 0).rgb * DR_BOUNCE_RANGE, 1);
}
