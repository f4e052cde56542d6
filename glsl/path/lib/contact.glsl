// Not physical: the floor is dimmed within a few millimetres of an object. The rigs light from all sides, and without
// this a pale die seems to float.
#include "lib/lights.glsl"
#include "path/lib/hit.glsl"
#include "path/lib/path.glsl"
#include "path/lib/vertex.glsl"

// The share of its light that the floor keeps, where a path from it met `object`.
float drPastContact(DrPath path, DrMeeting meeting, DrVertex object) {
  const float DR_CONTACT_REACH = .65, DR_CONTACT_DARKNESS = .9;
  bool touches = drHas(path, DR_FROM_FLOOR) && meeting.id > DR_ROOM_ID && meeting.id < DR_GROUND_ID;
  float opacity = 1. - drSaturate(drLuminance(object.through));
  return touches ? 1. - DR_CONTACT_DARKNESS * drShadowStrength * opacity * drFall(0., DR_CONTACT_REACH, meeting.t) : 1.;
}
