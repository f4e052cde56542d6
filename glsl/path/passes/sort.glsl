// Writes the id that each path hit as its depth, so that the depth test gives later passes only their own paths.
#include "path/lib/intersection.glsl"

void main() { gl_FragDepth = float(drIntersectionAt(ivec2(gl_FragCoord.xy)).id) / float(DR_GROUND_ID + 1); }
