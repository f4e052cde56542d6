// The outputs of a pass that starts or continues paths.
#include "path/lib/path.glsl"

layout(location = 0) out uvec4 drPathOut0;
layout(location = 1) out uvec4 drPathOut1;
layout(location = 2) out uvec4 drPathOut2;
layout(location = 3) out uvec4 drPathOut3;

void drWritePath(DrPath path) {
  drPathOut0 = uvec4(floatBitsToUint(path.origin),
    uint(path.leftId | path.flags << 10) | uint(path.time * 65535.) << 16);
  drPathOut1 = uvec4(floatBitsToUint(path.direction), drPackDirection(path.toLight));
  drPathOut2 = uvec4(
    drPackHalves(vec4(path.shadowOffset, path.lightDistance)),
    drPackHalves(vec4(path.width, path.spread, path.minRoughness, 0)));
  drPathOut3 = uvec4(drPackHalves(vec4(path.throughput, 0)), drPackHalves(vec4(path.directRadiance, 0)));
}
