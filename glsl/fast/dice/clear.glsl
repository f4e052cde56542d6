// Light through a clear die. Each kind gives:
//   vec4 drSeenThrough(p, normal, direction, footprint)  the light that comes back along a ray that enters at p, and
//                                                        how much of the background shows along it
//   float drClearShare(transmission)                     how much of that the surface leaves
//   vec3 drPassedLight(from, normal, light)              the share of a light that gets to a point in its shadow
#include "lib/compositing.glsl"
#include "fast/dice/seen-through.glsl"

#ifdef DR_HOLLOW
#include "fast/dice/hollow.glsl"
#else
#include "fast/dice/glass.glsl"
#endif
