// What a path meets if no object is in its way: the ground, or the room.
#include "path/lib/hit.glsl"
#include "path/lib/path.glsl"

out vec4 drMeeting;

void main() {
  DrPath path = drPathAt(ivec2(gl_FragCoord.xy));
  float t = drHas(path, DR_GOES_ON) ? drGroundDistance(path.origin, path.direction) : DR_NEVER;
  drMeeting = drPackMeeting(DrMeeting(t, t < DR_NEVER ? DR_GROUND_ID : DR_ROOM_ID, 1.));
}
