// What a path's two rays met. Each object gives its own answer, and blending keeps the least of each number.
#include "lib/math.glsl"

// The id of no hit at all. Objects have those between DR_ROOM_ID and DR_GROUND_ID.
const int DR_NOTHING = 0;
const float DR_NEVER = 1e20;

struct DrMeeting {
  float t;
  int id;
  float visibility;  // Along the shadow ray.
};

// The id takes the place of the distance's last bits, so that the nearest object's id is kept with it.
vec4 drPackMeeting(DrMeeting meeting) {
  float key = uintBitsToFloat(floatBitsToUint(meeting.t + 1.) & ~uint(DR_GROUND_ID) | uint(meeting.id));
  return vec4(meeting.t, key, meeting.visibility, 0);
}

uniform sampler2D drHits;

DrMeeting drMeetingAt(ivec2 texel) {
  vec4 found = texelFetch(drHits, texel, 0);
  return DrMeeting(found.x, int(floatBitsToUint(found.y) & uint(DR_GROUND_ID)), found.z);
}

float drGroundDistance(vec3 origin, vec3 direction) {
#ifdef DR_NO_GROUND
  return DR_NEVER;
#else
  const float DR_HORIZON = 2000.;
  float t = max(origin.y + DR_GROUND_DEPTH, 0.) / max(-direction.y, 1e-9);
  return t < DR_HORIZON && direction.y < 0. ? t : DR_NEVER;
#endif
}
