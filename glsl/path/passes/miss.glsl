// What a ray hits if it misses every object: the ground, or the room.
#include "path/lib/intersection.glsl"
#include "path/lib/path.glsl"

out vec4 drIntersectionOut;

void main() {
  DrPath path = drPathAt(ivec2(gl_FragCoord.xy));
  float t = drHas(path, DR_ALIVE) ? drGroundDistance(path.origin, path.direction) : DR_NO_HIT;
  drIntersectionOut = drPackIntersection(DrIntersection(t, t < DR_NO_HIT ? DR_GROUND_ID : DR_ROOM_ID, 1.));
}
