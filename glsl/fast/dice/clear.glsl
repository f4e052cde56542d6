// Light through a clear die. Each kind gives:
//   vec4 drRefractedRadiance(p, normal, direction, footprint)
//     the radiance that comes back along a ray that enters at p, and how much of the background shows along it
//   float drTransparency(transmission)
//     how much of that background the surface lets through
//   vec3 drCausticGain(from, normal, light)
//     the fraction of a light that reaches a point in the die's shadow
#include "lib/compositing.glsl"
#include "fast/dice/exit-radiance.glsl"

#ifdef DR_HOLLOW
#include "fast/dice/hollow.glsl"
#else
#include "fast/dice/glass.glsl"
#endif
