// What lies beyond the horizon, to be laid under the ground.
#include "lib/view.glsl"
#include "lib/environment.glsl"

uniform vec4 drBackdrop;  // Alpha is 0 if the room itself is to show.

out vec4 drColor;

void main() {
  vec3 room = drRoomRadiance(drLensRay(gl_FragCoord.xy, vec2(0)), DR_SKY_BLUR);
  drColor = vec4(mix(room, drBackdrop.rgb, drBackdrop.a), 1);
}
