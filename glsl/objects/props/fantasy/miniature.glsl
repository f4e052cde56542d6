// A painted gaming figure on a 25 mm base, facing +z. COLOR is its cloth and SECOND its trim.
// EXTRA(0) is 0 for a knight with sword and shield, and 1 for a mage with hat and staff. Both are the same solids.
#include "objects/props/common.glsl"

#define POSED(knight, mage) mix(knight, mage, EXTRA(0))
#define IS_MAGE (EXTRA(0) > .5)

const float BASE = 1., CLOTH = 2., STEEL = 3., SKIN = 4., LEATHER = 5., TRIM = 6., BEARD = 7., SHIELD = 8.;
const float BASE_TOP = .32, MINIATURE_BOUND = .68;
const vec3 SHIELD_CENTER = vec3(.5, 1.85, .52);

vec2 figureBody(vec3 p) {
  const vec3 HIP = vec3(.15, 1.55, 0.), BOOT = vec3(.42, .45, .05), WAIST = vec3(0., 1.85, 0.);
  const vec3 CHEST = vec3(0., 2.25, .02), HEAD = vec3(0., 2.82, .06), TOE = vec3(.48, .37, .2);
  const float STRIDE = .4, FOLD_DEPTH = .032;
  vec3 paired = vec3(abs(p.x), p.y, p.z - STRIDE * p.x * (1. - .6 * min(p.y, 1.6)));
  float legs = min(sdRoundCone(paired, HIP, BOOT, .19, .13), distance(paired, TOE) - .14) + EXTRA(0);
  // The knight's tunic ends at the thigh, and the mage's robe goes down into the base.
  float hem = POSED(1.15, BASE_TOP), folds = FOLD_DEPTH * drFastSin(vec3(p.x * 2.6 + p.z * 1.7 + p.y * .3)).x;
  float skirt = max(sdRoundCone(p, WAIST, vec3(0., hem, 0.), .27, POSED(.44, .62)) + folds, hem - p.y);
  float torso = sdRoundCone(p, WAIST, CHEST, .27, .34);
  float flare = 2.55 - p.y;
  float cloak = abs(length(vec2(p.x * .8, p.z + .2 * flare - .02)) - .33 - .14 * flare + folds) - .05;
  cloak = max(max(cloak, p.z + .1 + .12 * flare), abs(p.y - 1.55) - .98);
  vec2 nearest = opU(vec2(min(min(skirt, torso), cloak), CLOTH), vec2(legs, p.y < .9 ? LEATHER : STEEL));
  nearest = opU(nearest, vec2(sdTorus(p - WAIST + vec3(0., .08, 0.), vec2(.27, .07)), TRIM));
  return opU(nearest, vec2(distance(p, HEAD) - .24, IS_MAGE ? SKIN : STEEL));
}

// The helmet's plume is the hat's crown, and its visor the beard.
vec2 figureHeadgear(vec3 p) {
  vec3 tip = POSED(vec3(0., 3.05, -.42), vec3(.12, 3.62, -.16));
  float crown = sdRoundCone(p, POSED(vec3(0., 3.16, 0.), vec3(0., 3.05, .04)), tip, POSED(.12, .23), POSED(.07, .03));
  float brim = sdCylinder(p - vec3(0., 2.98 + .15 * p.z, .05), .01, POSED(.1, .46)) - .035;
  float beard = sdRoundCone(p, vec3(0., 2.68, POSED(.1, .18)), vec3(0., POSED(2.6, 2.2), POSED(.2, .36)), .18, .05);
  return opU(vec2(min(crown, brim), CLOTH), vec2(beard, IS_MAGE ? BEARD : STEEL));
}

vec2 figureArms(vec3 p) {
  const vec3 SHOULDER = vec3(-.36, 2.38, 0.);
  vec3 hand = POSED(vec3(-.78, 2.15, .35), vec3(-.78, 2.05, .3));
  vec3 otherHand = POSED(vec3(.52, 1.85, .36), vec3(.8, 2.2, .45));
  vec3 wrist = p.x < 0. ? hand : otherHand * vec3(-1., 1., 1.), left = vec3(-abs(p.x), p.yz);
  float arm = sdRoundCone(left, SHOULDER, wrist - vec3(-.1, 0., .08), POSED(.2, .14), POSED(.1, .18));
  vec2 nearest = opU(vec2(arm, IS_MAGE ? CLOTH : STEEL), vec2(distance(left, wrist + vec3(-.04, 0., .06)) - .12, SKIN));

  vec3 butt = POSED(vec3(-.76, 1.95, .38), vec3(-.7, BASE_TOP, .4));
  vec3 tip = POSED(vec3(-1.02, 3.65, .5), vec3(-.9, 3.3, .34));
  float shaft = sdRoundCone(p, butt, tip, POSED(.085, .055), POSED(.04, .07));
  // The sword's guard, or the staff's orb.
  vec3 middle = POSED(vec3(-.82, 2.34, .41), tip), across = POSED(vec3(.22, .035, 0.), vec3(0.));
  float guard = sdCapsule(p, middle - across, middle + across, POSED(.05, .16));
  nearest = opU(opU(nearest, vec2(shaft, IS_MAGE ? LEATHER : STEEL)), vec2(guard, TRIM));

  vec3 s = p - SHIELD_CENTER;
  float outline = max(length(vec2(abs(s.x) + .42, min(s.y - .15, 0.))) - .82, s.y - .45);
  return opU(nearest, vec2(sdExtrude(outline, s.z + .35 * s.x, .06, .03) + EXTRA(0), SHIELD));
}

vec2 map(vec3 p) {
  const float BASE_RADIUS = 1.25, BEVEL = .3;
  p /= SCALE;
  float base = sdExtrude(length(p.xz) - BASE_RADIUS + BEVEL * p.y, p.y - BASE_TOP / 2., BASE_TOP / 2., .04);
  vec2 nearest = opU(opU(vec2(base, BASE), figureBody(p)), opU(figureHeadgear(p), figureArms(p)));
  return vec2(nearest.x * MINIATURE_BOUND * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 RIM_COLOR = vec3(.07), EARTH = vec3(.3, .23, .15), GRASS = vec3(.3, .36, .17);
  const vec3 STEEL_COLOR = vec3(.72, .74, .78), SKIN_COLOR = vec3(.85, .62, .48), HIDE = vec3(.36, .22, .12);
  const vec3 BEARD_COLOR = vec3(.88, .86, .82), WASH = vec3(.08, .055, .04), BONE = vec3(.9, .84, .7);
  const float WASH_DEPTH = .16;
  p /= SCALE;
  float mottle = noise(p * 7. + SEED * 20.);
  vec3 flock = mix(EARTH, GRASS, smoothstep(.4, .55, noise(p * 2.2 + SEED * 9.))) * (.6 + .8 * noise(p * 24.));
  if (m == BASE) return n.y > .9 ? flock : RIM_COLOR;
  vec2 device = abs(p.xy - SHIELD_CENTER.xy - vec2(0., .1));
  bool trimmed = m == TRIM || (m == SHIELD && min(device.x, device.y) < .08);
  vec3 paint = m == STEEL ? STEEL_COLOR : m == SKIN ? SKIN_COLOR : m == LEATHER ? HIDE : COLOR;
  paint = trimmed ? SECOND : m == BEARD ? BEARD_COLOR : paint;
  // The visor's slit, which is also the shadow of the mage's eyes.
  paint *= 1. - .85 * stripe(p.y - 2.85, .03, .015) * stripe(p.x, .17, .02) * step(.15, p.z);
  // A painter washes a figure with brown ink, which pools in its hollows, and dry-brushes what stands out.
  float open = drSaturate(map((p + n * WASH_DEPTH) * SCALE).x / (WASH_DEPTH * MINIATURE_BOUND * SCALE));
  float brushed = smoothstep(.5, 1., .45 * n.y + .55 * noise(p * vec3(16., 5., 16.)) + .2) * open;
  paint = mix(WASH, paint * (.55 + .15 * n.y + .35 * mottle), smoothstep(.15, .95, open) * .9);
  return mix(paint, paint * .9 + BONE * .3, brushed);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == STEEL || m == TRIM ? vec4(.42, .6, 0., .012) : vec4(.7, 0., 0., m == BASE ? .004 : .012);
}

float relief(float m, vec3 p) {
  return noise(p / SCALE * vec3(12., 7., 12.));
}
