// Paper. As in a scan of it, its colour varies by 2 % or so, and what shows is its relief.
#include "lib/grain.glsl"

// Gives a level surface a tooth, a cloudy pulp and fibres. `coarseness` is 0 for office paper and 1 for hand-made.
void drAddPaper(inout DrSurface surface, vec2 p, float footprint, float coarseness) {
  const vec2 FIBRE_SIZE = vec2(.26, .012);
  vec4 pulp = drSpeckle(p, 2.3, footprint), tooth = drSpeckle(p + .1 * pulp.zw, 9., footprint);
  vec4 felt = drSpeckle(p + .035 * tooth.zw, 21., footprint), grain = drSpeckle(p + .01 * felt.zw, 49., footprint);
  vec3 mat = drFibreMat(p, FIBRE_SIZE, .45, footprint);
  float bark = smoothstep(1.25, 1.6, grain.w + .6 * felt.w - mat.x * .6);
  float tone = .012 * pulp.x + .018 * tooth.x + .025 * felt.x + .035 * grain.x + .13 * mat.x;
  surface.albedo *= exp((.6 + .7 * coarseness) * tone - coarseness * bark * vec3(.35, .45, .6));
  vec2 slope = (.012 * pulp.yz + .11 * tooth.yz + .14 * felt.yz) * (.3 + .7 * coarseness) + .1 * grain.yz + .09 * mat.yz;
  surface.normal = normalize(surface.normal + vec3(slope.x, 0, slope.y));
  surface.f0 = .015;
}
