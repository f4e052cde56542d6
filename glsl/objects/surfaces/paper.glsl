// Paper. As in a scan of it, its colour varies by 2 % or so, and what shows is its relief.
#include "lib/grain.glsl"

// Gives a level surface a tooth, a cloudy pulp and fibres. `coarseness` is 0 for office paper and 1 for hand-made.
void drAddPaper(inout DrSurface surface, vec2 p, float footprint, float coarseness) {
  const vec2 FIBRE_SIZE = vec2(.26, .012);
  vec4 pulp = drSpeckle(p, 2.3, footprint), grain = drSpeckle(p, 49., footprint);
  vec3 tooth = drBumps(p + .1 * pulp.zw, 9., footprint), felt = drBumps(p + .01 * tooth.zy, 21., footprint);
  vec3 mat = drFibreMat(p, FIBRE_SIZE, .45, footprint);
  float bark = smoothstep(1.25, 1.6, grain.w + .6 * felt.x - mat.x * .6);
  float tone = .012 * pulp.x + .018 * tooth.x + .025 * felt.x + .035 * grain.x + .13 * mat.x;
  surface.albedo *= exp((.6 + .7 * coarseness) * tone - coarseness * bark * vec3(.35, .45, .6));
  vec2 slope = (.012 * pulp.yz + .05 * tooth.yz + .08 * felt.yz) * (.3 + .7 * coarseness) + .1 * grain.yz
    + .09 * mat.yz;
  surface.normal = normalize(surface.normal + vec3(slope.x, 0, slope.y));
  surface.f0 = .015;
}
