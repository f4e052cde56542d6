// Writes what each path met as its depth, so that the depth test gives later passes only the paths that are theirs.
#include "path/lib/hit.glsl"

void main() { gl_FragDepth = float(drMeetingAt(ivec2(gl_FragCoord.xy)).id) / float(DR_GROUND_ID + 1); }
