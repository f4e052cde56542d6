// What lies beyond the horizon, to be laid under the ground.
#include "lib/view.glsl"
#include "lib/surroundings.glsl"

uniform vec4 drBackdrop;  // Alpha is 0 if the room itself is to show.

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec4 drDefocus;

void main() {
  drColor = vec4(mix(drRoom(drLensRay(gl_FragCoord.xy, vec2(0)), .1), drBackdrop.rgb, drBackdrop.a), 1);
  drDefocus = vec4(0);
}
