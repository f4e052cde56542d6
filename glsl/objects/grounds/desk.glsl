// The ground that DR_GROUND_FILE names, as drDeskCheapMaterial() and drDeskSurface(). With DR_DYED, it takes
// DR_GROUND_COLOR.
#include "objects/grounds/dye.glsl"

#define drGroundCheapMaterial drUndyedCheapMaterial
#define drGroundSurface drUndyedSurface
#include DR_GROUND_FILE
#undef drGroundCheapMaterial
#undef drGroundSurface

#ifdef DR_DYED
vec4 drDeskCheapMaterial() { return vec4(DR_GROUND_COLOR, drUndyedCheapMaterial().a); }

// The pattern keeps its lights and darks, and little of its own hue. A pale dye flattens it, as paint would.
DrSurface drDeskSurface(vec2 p, vec3 direction, float footprint) {
  const float HUE_KEPT = .3, PALEST = .9;
  DrSurface surface = drUndyedSurface(p, direction, footprint);
  vec3 usual = drUndyedCheapMaterial().rgb, pattern = surface.albedo / usual;
  pattern = mix(vec3(drLuminance(pattern)), pattern, HUE_KEPT);
  surface.albedo = min(DR_GROUND_COLOR * pow(max(pattern, 1e-3), vec3(1. - drLuminance(DR_GROUND_COLOR))), PALEST);
  surface.emission *= DR_GROUND_COLOR / usual;
  return surface;
}
#else
#define drDeskCheapMaterial drUndyedCheapMaterial
#define drDeskSurface drUndyedSurface
#endif
