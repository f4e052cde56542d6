// Soft shadows: how much of one light one object blocks.
#include "fast/lib/cone.glsl"
#ifdef DR_CLEAR
#include "fast/dice/clear.glsl"
#endif

uniform mat3 drLightFrame;  // Half of each of the light's sides, and its position.
uniform bool drIsKey;  // Otherwise it is the lamp.
uniform bool drIsRectangle;

layout(location = 0) out vec4 drBlockedOut;  // Key, lamp.
#ifdef DR_CLEAR
layout(location = 1) out vec4 drBounceOut;
#endif

void main() {
  const float DR_CONE_PER_LIGHT = .36;  // Each of the 16 cones covers this fraction of the light's width.
  DrReceiver receiver = drReceiverHere();
  if (!receiver.found) discard;
  vec2 disc = drInterleavedSample(drIsKey ? 3 : 11);
  vec2 square = disc * length(disc) / max(max(abs(disc.x), abs(disc.y)), 1e-4);
  vec3 p = receiver.position, offset = drLightFrame * vec3(drIsRectangle ? square : disc, 1) - p;
  float far = length(offset);
  vec3 direction = offset / far;
  float maxSpread = DR_CONE_PER_LIGHT * length(drLightFrame[0]) / far, NoL = dot(direction, receiver.normal);
  float blocked = drShadowStrength * drTraceCone(p, direction, maxSpread, NoL, far - float(DR_LIGHT_HOUSING)).x;
  drBlockedOut = drIsKey ? vec4(blocked, 0, 0, 0) : vec4(0, blocked, 0, 0);
#ifdef DR_CLEAR
  DrIncidentLight light = drIncidentLight(drIsKey ? DR_KEY.data : DR_LAMP.data, p);
  vec3 caustic = drCausticGain(p, receiver.normal, light) * drDiffuseRadiance(light, receiver.normal, 0.);
  drBounceOut = vec4(blocked * caustic / DR_BOUNCE_RANGE, 0);
#endif
}
