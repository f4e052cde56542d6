// Not physical: the floor is dimmed within a centimetre or so of an object. The rigs light from all sides, and without
// this a pale die seems to float.
#include "lib/lights.glsl"
#include "path/lib/intersection.glsl"
#include "path/lib/path.glsl"
#include "path/lib/vertex.glsl"

// The factor on the light of the floor, where a path from it hit `object`.
float drContactShadow(DrPath path, DrIntersection intersection, DrVertex object) {
  const float DR_CONTACT_REACH = 1.9, DR_CONTACT_DARKNESS = .9;
  bool isContact = drHas(path, DR_FROM_FLOOR) && intersection.id > DR_ROOM_ID && intersection.id < DR_GROUND_ID;
  float opacity = 1. - drSaturate(drLuminance(object.transmission));
  float nearness = drFalloff(0., DR_CONTACT_REACH, intersection.t);
  return isContact ? 1. - DR_CONTACT_DARKNESS * drShadowStrength * opacity * nearness : 1.;
}
