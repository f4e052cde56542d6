// Fine detail on a built-in prop, which gives drAddDetail(). The surfaces of objects/surfaces/ are level, so a prop
// lays them on the side of its box that it most nearly faces.
#define DR_DETAILED
#include "lib/grain.glsl"

// That side, as a frame whose y is its normal.
mat3 drSideFacing(vec3 n) {
  vec3 lean = abs(n);
  if (lean.y > max(lean.x, lean.z)) return mat3(1);
  return lean.z > lean.x ? mat3(1, 0, 0, 0, 0, 1, 0, 1, 0) : mat3(0, 0, 1, 1, 0, 0, 0, 1, 0);
}

vec2 drOnSide(DrHit hit) { return (hit.position * drSideFacing(hit.normal)).xz; }

vec3 drTilted(vec3 normal, vec2 slope) { return normalize(normal + drSideFacing(normal) * vec3(slope.x, 0, slope.y)); }

// Takes the colour, gloss and relief of a level surface.
void drCover(inout DrSurface surface, DrSurface level) {
  surface.albedo = level.albedo;
  surface.roughness = level.roughness;
  surface.f0 = level.f0;
  surface.normal = drTilted(surface.normal, level.normal.xz);
}

DrSurface drLevelled(DrSurface surface) { return drBaseSurface(surface.albedo, vec3(0, 1, 0), surface.roughness); }

// Handling: smears in the gloss, fine pits, and dust on what faces up. Metal tarnishes too.
void drAddPatina(inout DrSurface surface, DrHit hit, float footprint, float amount) {
  const vec3 DUST = vec3(.4, .37, .33), TARNISH = vec3(.95, 1.05, .95);
  vec2 p = drOnSide(hit);
  vec4 smear = drSpeckle(p, 1.1, footprint), blotch = drSpeckle(p + .25 * smear.zw, 4.3, footprint);
  vec4 pits = drSpeckle(p, 15., footprint), grit = drSpeckle(p, 41., footprint);
  float dull = amount * smoothstep(-.5, 1.1, smear.x + .7 * blotch.x + .5 * pits.x + .35 * grit.x);
  float dust = amount * drSaturate(hit.normal.y) * smoothstep(0., 1.5, smear.y * .5 + pits.y * .5 + grit.y);
  vec2 slope = amount * (.025 * blotch.zw + .04 * pits.zw + .05 * grit.zw);
  surface.normal = drTilted(surface.normal, slope);
  surface.coatNormal = drTilted(surface.coatNormal, .5 * slope);
  surface.roughness = min(surface.roughness + .2 * dull, 1.);
  surface.coatRoughness += .14 * dull;
  surface.albedo = mix(surface.albedo * exp(-dull * (.1 + surface.metalness * TARNISH)), DUST, .16 * dust);
}
