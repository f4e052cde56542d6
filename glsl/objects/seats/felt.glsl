// A sheet of felt inside a padded leather rail. The felt has next to no thickness, since dice rest at y = 0.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#include "objects/surfaces/felt.glsl"
#include "objects/surfaces/hide.glsl"

#define HALF_SIZE vec2(PF(0), PF(1))
#define RAIL vec2(PF(2), PF(3))  // Half its width, and its height.
#define FELT P3(4)
#define BEND PF(7)

const float FELT_CLOTH = 1., FELT_LEATHER = 2.;

// The distance to the middle of the rail.
float fromRail(vec2 p) { return roundRect(p, HALF_SIZE, BEND); }

// In the rail's half widths: the distance along it, and from there to the nearest seam. The corners are mitred.
vec2 roundRail(vec2 p) {
  vec2 fromCorner = (HALF_SIZE - abs(p)) / RAIL.x;
  float along = fromCorner.x - fromCorner.y;
  return vec2(along + 20. * sign(p.x) + 50. * sign(p.y), .7 * abs(along));
}

vec2 map(vec3 p) {
  const float FELT_TOP = .006;
  float across = fromRail(p.xz);
  float rail = roundRect(vec2(across, p.y - .45 * RAIL.y), vec2(RAIL.x, .55 * RAIL.y), .7 * RAIL.x);
  return opU(vec2(max(p.y - FELT_TOP, across), FELT_CLOTH), vec2(rail, FELT_LEATHER));
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 HIDE = vec3(.17, .1, .07), RUBBED = vec3(.4, .26, .16), THREAD = vec3(.66, .56, .4);
  const vec3 LINT = vec3(.6, .6, .52);
  const float STITCH_PITCH = .62;
  float across = fromRail(p.xz) / RAIL.x;
  float broad = noise(p * .35), patchy = noise(p * 1.6 + 5.), clumps = noise(p * 6.);
  if (m == FELT_CLOTH) {
    // Dice have rubbed the middle pale, and dirt has gathered under the rail.
    float rubbed = smoothstep(.35, .9, broad * .6 + patchy * .4) * drFalloff(-8., -2., across);
    vec3 cloth = FELT * (.79 + .08 * broad) * (1. - .3 * smoothstep(-2.6, -1., across));
    return mix(cloth, LINT, .025 + .06 * rubbed);
  }
  vec2 along = roundRail(p.xz);
  float rubbed = smoothstep(.4, .95, .55 * broad + .3 * patchy + .25 * clumps) * n.y * n.y;
  float stitch = stripe(abs(across) - .52, .045, .03) * stripe(every(along.x, STITCH_PITCH), .2, .06) * step(.3, n.y);
  vec3 leather = mix(HIDE, RUBBED, rubbed) * (1. - .7 * stripe(along.y, .07, .05));
  return mix(leather, THREAD, stitch * (.35 + .5 * patchy));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == FELT_LEATHER ? vec4(.36, 0, 0, .006) : vec4(1, 0, .2, 0);
}

// The leather puckers on the inside of the bend, and is drawn down at its seams.
float relief(float m, vec3 p) {
  float across = fromRail(p.xz) / RAIL.x;
  vec2 along = roundRail(p.xz);
  float puckers = noise(vec3(along.x * 1.6, across * .5, 0)) * (.5 - .4 * across);
  return RAIL.x * (26. * puckers + 40. * min(along.y, .4));
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  DrSurface felt = drLevelled(surface);
  drAddFelt(felt, hit.position.xz, footprint, 1.);
  if (hit.material == FELT_CLOTH) drCover(surface, felt);
  else drCover(surface, drHide(drOnSide(hit), surface.albedo, surface.roughness, footprint));
}
