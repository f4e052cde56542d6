// A tile of shadow rays for each bulb, from a grid over the lens.
#include "lib/view.glsl"
#include "path/lib/sampler.glsl"
#include "path/lib/write-path.glsl"

uniform float drLensRadius;

void main() {
  const float DR_HOLDER_RADII = 8.;  // The bulb's own wire must not hide it.
  vec4 bulb = drTileHere();  // Its position and radius.
  vec2 lens = (mod(gl_FragCoord.xy, float(DR_TILE)) / float(DR_TILE) * 2. - 1.) * drLensRadius;
  vec3 origin = drEye + drCameraAxes * vec3(lens, 0);
  DrPath path = drPathFrom(origin, normalize(bulb.xyz - origin), 0);
  path.time = .5;
  path.lightDistance = distance(bulb.xyz, origin) - DR_HOLDER_RADII * bulb.w;
  drWritePath(path);
}
