// Wool felt: crimped fibres, matted into clumps, and brushed in patches.
#include "lib/grain.glsl"

// Gives a level surface `amount` of a nap.
void drAddFelt(inout DrSurface surface, vec2 p, float footprint, float amount) {
  const vec2 FIBRE_SIZE = vec2(.2, .0115);
  const float DULLNESS = .85, UNDYED = .012;
  vec4 brushed = drSpeckle(p, .6, footprint), cloud = drSpeckle(p + .3 * brushed.zw, 2.6, footprint);
  vec4 clumps = drSpeckle(p + .1 * cloud.zw, 8.5, footprint), tufts = drSpeckle(p + .04 * clumps.zw, 21., footprint);
  vec4 ends = drSpeckle(p, 47., footprint);
  vec3 mat = drFibreMat(p + .018 * tufts.zw + .02 * clumps.xw, FIBRE_SIZE, 1., footprint);
  float tone = .07 * brushed.x + .07 * cloud.x + .12 * clumps.x + .2 * tufts.x + .26 * ends.x + .8 * mat.x;
  // The fibres on top catch the light before the dye has absorbed much of it.
  surface.albedo = surface.albedo * exp(amount * tone) + amount * UNDYED * smoothstep(0., .9, tone);
  vec2 slope = amount * (.02 * cloud.yz + .07 * clumps.yz + .12 * tufts.yz + .16 * mat.yz);
  surface.normal = normalize(surface.normal + vec3(slope.x, 0, slope.y));
  surface.f0 *= 1. - DULLNESS * amount;
}
