// A tavern table of waxed oak planks. Their edges are worn round, and dust and crumbs have packed the gaps.
#include "objects/grounds/wood.glsl"
#include "objects/grounds/wear.glsl"

const DrSpecies DR_SPECIES = DrSpecies(
  vec3(.16, .092, .047),
  .42, .3, .2, .22,
  vec2(.8, .026), vec2(1.1, .12), 1.25,
  vec2(1.5, .02), .35);

vec4 drGroundCheapMaterial() { return vec4(DR_SPECIES.color * drStainTint(), PF(0)); }

// How much light reaches the floor of a gap from the side, and how much of its far wall the viewer sees.
DrSurface drGap(float across, float halfGap, vec2 toward, vec4 dirt) {
  const float DEPTH = .16;
  float reached = across + toward.x / max(toward.y, .05) * DEPTH;
  float wall = smoothstep(halfGap * .7, halfGap * 1.2, abs(reached));
  float down = drSaturate((halfGap - across * sign(toward.x)) / max(abs(reached - across), 1e-3));
  vec3 crumbs = DR_DUST_COLOR * (.1 + .3 * smoothstep(.1, .9, dirt.x + .5 * dirt.y));
  DrSurface surface = drBaseSurface(mix(crumbs, DR_SPECIES.color * (.6 + .4 * dirt.z), wall), vec3(0, 1, 0), 1.);
  surface.cavity = mix(.3, mix(.75, .16, down), wall);
  return surface;
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float WIDTH = 11., HALF_GAP = .055, BEVEL = .24, BEVEL_SLOPE = .75, BUMP = 1.7, CUP = .008;
  const float RING_SPACING = 17., RING_RADIUS = 3.9;

  mat2 turn = drPatternRotation();
  vec2 q = turn * p + drPatternOffset();
  float across = (fract(q.y / WIDTH) - .5) * WIDTH, side = sign(across);
  vec4 board = drRandom(vec3(floor(q.y / WIDTH), 5, 5));
  DrWood wood = drWood(DR_SPECIES, vec2(q.x, across), board, direction, footprint);

  // Each edge has worn by itself, and splinters have left it along the grain.
  vec4 edge = drNoise4(vec2(q.x * .23, side * 9. + board.x * 50.)), nick = drGrain(q, vec2(.7, .3), footprint);
  vec4 dirt = drSpeckle(q, 21., footprint);
  float halfGap = HALF_GAP * (1. + .9 * edge.x) + .05 * smoothstep(.4, 1., nick.x) + .008 * (wood.fibres.y + dirt.w);
  float fromMiddle = WIDTH * .5 - abs(across), fromEdge = fromMiddle - halfGap;
  float rounded = drFalloff(0., BEVEL * (1. + .5 * edge.y + .3 * nick.y) + footprint, fromEdge);
  float gap = drLine(fromMiddle, halfGap, footprint + .01);

  // Old wood splits along its rays, and tankards leave rings.
  vec2 check = drDashes(q + vec2(0, .012 * nick.z + .1 * edge.z), vec2(7, .035), .012 + .02 * edge.w, footprint);
  vec2 cell = floor(q / RING_SPACING), ringCenter = (cell + .3 + .4 * drRandom(vec3(cell, 2)).xy) * RING_SPACING;
  vec4 soak = drSpeckle(p, .5, footprint);
  float ring = drFalloff(.03, .22, abs(distance(q, ringCenter) - RING_RADIUS + .05 * nick.w));
  float stain = ring * smoothstep(-.3, .6, soak.x + .4 * wood.fibres.z)
    + .5 * drFalloff(0., 1.1, fromEdge + .4 * nick.z);
  float rubbed = rounded * (1. - rounded) * (1.5 + 2. * edge.z + wood.fibres.x);
  vec3 color = wood.color * drStainTint()
    * exp((board.z - .5) * .55 + .2 * soak.y - .45 * stain + rubbed - 1.6 * check.x);

  vec2 slope = wood.slope * BUMP + vec2(0, side * BEVEL_SLOPE * rounded * rounded + CUP * across + .3 * check.y);
  slope += .025 * soak.zw + .012 * nick.zw;
  float roughness = PF(0) + .2 * wood.pores + .03 * wood.fibres.x + .07 * wood.early + .07 * stain;
  DrSurface surface = drBaseSurface(color, drNormalOf(slope * turn), roughness);
  surface.f0 *= (1. - .7 * max(wood.pores, check.x)) * (1. - gap);
  drAddWear(surface, p, footprint, 1.2);

  DrSurface inside = drGap(-side * fromMiddle, halfGap, vec2((turn * direction.xz).y, -direction.y), dirt);
  surface.albedo = mix(surface.albedo, inside.albedo, gap);
  surface.normal = normalize(mix(surface.normal, inside.normal, gap));
  surface.roughness = mix(surface.roughness, inside.roughness, gap);
  surface.cavity = mix(1., inside.cavity, gap);
  return surface;
}
