// A tavern table: waxed planks, dark with age, with open grain, gaps and the rings of old tankards.
#include "objects/grounds/wood.glsl"
#include "objects/grounds/wear.glsl"

vec4 drGroundCheapMaterial() { return vec4(vec3(.08, .047, .027) * drStainTint(), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const vec3 DARK = vec3(32, 22, 16) / 255., MIDDLE = vec3(86, 61, 41) / 255., PALE = vec3(148, 114, 78) / 255.;
  const float WIDTH = 11., HALF_GAP = .07, GAP_SHADE = .95, BEVEL_SLOPE = .7;
  const float GRAIN_SCALE = .62, BUMP = 4.5, PORE_SHADE = .45;
  const float RING_SPACING = 17., RING_RADIUS = 3.9, RING_DARKNESS = .13;
  const float WEAR = .9, WEAR_SCALE = .7;

  mat2 turn = drPatternRotation();
  vec2 q = turn * p + drPatternOffset();
  float plank = floor(q.y / WIDTH), across = (fract(q.y / WIDTH) - .5) * WIDTH;
  vec4 random = drRandom(vec3(plank, 5, 5));
  DrWood wood = drWood(q * GRAIN_SCALE + random.xy * 60., footprint * GRAIN_SCALE);

  float splinters = .1 * smoothstep(.3, 1., drNoise(q * vec2(.8, 9))) + .012 * drNoise(q * vec2(7, 3));
  float fromGap = WIDTH * .5 - abs(across) + .03 * drNoise(q * vec2(1.3, .1)) - splinters;
  float gap = drFalloff(HALF_GAP - footprint, HALF_GAP + footprint, fromGap);
  vec2 cell = floor(q / RING_SPACING), ringCenter = (cell + .3 + .4 * drRandom(vec3(cell, 2)).xy) * RING_SPACING;
  float fromRing = abs(distance(q, ringCenter) - RING_RADIUS);
  float stain = drFalloff(.05, .3, fromRing) * smoothstep(-.4, .5, drNoise(p * .5));
  float grime = drNoise(p * .45 + 3.) + .5 * drNoise(p * 1.7);
  wood.tone += (random.z - .5) * .16 + .07 * grime - RING_DARKNESS * stain - .1 * drFalloff(0., .9, fromGap);
  vec3 color = drWoodColor(wood, DARK, MIDDLE, PALE) * drStainTint();

  float bevel = sign(across) * BEVEL_SLOPE * drSquare(drFalloff(.05, .2, fromGap));
  vec2 slope = (wood.slope * BUMP + vec2(0, bevel)) * turn + .012 * drNoiseGradient(p * 1.1).yz;
  float roughness = PF(0) + .25 * wood.pores + .04 * grime + .08 * stain + .6 * drFalloff(.05, .25, fromGap);
  DrSurface surface = drBaseSurface(color, normalize(vec3(slope.x, 1, slope.y)), roughness);
  surface.f0 *= 1. - drFalloff(.05, .25, fromGap);  // The gaps are full of dirt, and matte.
  surface.cavity = (1. - GAP_SHADE * gap) * (1. - PORE_SHADE * wood.pores);
  drAddWear(surface, p * WEAR_SCALE, direction, footprint * WEAR_SCALE, WEAR * (1. - gap));
  return surface;
}
