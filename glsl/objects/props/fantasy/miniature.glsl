// A painted gaming figure on a 25 mm base, facing +z. COLOR is its cloth and SECOND its trim.
// EXTRA(0) is 0 for a knight with sword and shield, and 1 for a mage with hat and staff. Both are the same solids.
#include "objects/props/common.glsl"

#define POSED(knight, mage) mix(knight, mage, EXTRA(0))
#define IS_MAGE (EXTRA(0) > .5)

const float BASE = 1., CLOTH = 2., STEEL = 3., SKIN = 4., LEATHER = 5., TRIM = 6., BEARD = 7., SHIELD = 8.;
const float BASE_TOP = .32, MINIATURE_BOUND = .62;
const vec3 SHIELD_CENTER = vec3(.5, 1.85, .52);

// How far cloth hangs in from its cone. Folds fan out from the waist, and deepen toward the hem.
float foldsAt(vec3 p) {
  vec2 around = p.xz * inversesqrt(dot(p.xz, p.xz) + .02);
  vec3 waves = drFastSin(around.xyx * vec3(.9, 1.1, 1.7) + around.yxy * vec3(.5, -.4, 1.) + p.y * vec3(.22, -.16, .1));
  return (.012 + .022 * abs(p.y - 1.9)) * (waves.x + waves.y + abs(waves.z) - .6);
}

vec2 figureBody(vec3 p) {
  const vec3 HIP = vec3(.15, 1.55, 0.), BOOT = vec3(.42, .45, .05), WAIST = vec3(0., 1.85, 0.);
  const vec3 CHEST = vec3(0., 2.25, .02), HEAD = vec3(0., 2.82, .06), TOE = vec3(.5, .37, .28);
  const float STRIDE = .4;
  const vec3 KNEE = vec3(.33, 1., .13);
  vec3 paired = vec3(abs(p.x), p.y, p.z - STRIDE * p.x * (1. - .6 * min(p.y, 1.6)));
  float legs = min(sdRoundCone(paired, HIP, KNEE, .19, .15), sdRoundCone(paired, KNEE, BOOT, .155, .1));
  legs = min(legs, sdRoundCone(paired, BOOT, TOE, .12, .09)) + EXTRA(0);
  // The knight's tunic ends at the thigh, and the mage's robe goes down into the base.
  float hem = POSED(1.15, BASE_TOP), folds = foldsAt(p);
  float skirt = max(sdRoundCone(p, WAIST, vec3(0., hem, 0.), .27, POSED(.44, .62)) + folds, hem - p.y);
  float torso = sdRoundCone(p * vec3(.9, 1, 1.12), WAIST, CHEST, .25, .33) + .6 * folds;
  float flare = 2.55 - p.y, gathered = drSquare(max(p.y - 2.05, 0.));
  float cloak = abs(length(vec2(p.x * .8, p.z + .2 * flare - .02)) - .36 - .13 * flare + folds + .9 * gathered) - .05;
  cloak = max(max(cloak, p.z + .1 + .12 * flare), abs(p.y - 1.55) - .98);
  vec2 nearest = opU(vec2(min(min(skirt, torso), cloak), CLOTH), vec2(legs, p.y < .9 ? LEATHER : STEEL));
  nearest = opU(nearest, vec2(sdCylinder(p - WAIST + vec3(0., .06 + .12 * p.x, 0.), .04, .3) - .015, LEATHER));
  // A great helm is a drum with a keel down its front.
  vec3 h = p - HEAD;
  float helm = sdCylinder(vec3(h.x, h.y, h.z + .3 * abs(h.x) - .04), .19, .16) - .05;
  float head = min(length(h) - .21, distance(h, vec3(0, -.03, .21)) - .05);
  return opU(nearest, IS_MAGE ? vec2(head, SKIN) : vec2(helm, STEEL));
}

// The helmet's plume is the hat's crown, and its visor the beard.
vec2 figureHeadgear(vec3 p) {
  vec3 tip = POSED(vec3(0., 3.05, -.42), vec3(.12, 3.62, -.16));
  // The hat has a crook in it.
  p.x -= EXTRA(0) * .9 * drSquare(max(p.y - 3.2, 0.));
  float crown = sdRoundCone(p, POSED(vec3(0., 3.16, 0.), vec3(0., 3.05, .04)), tip, POSED(.12, .23), POSED(.07, .03));
  float brim = sdCylinder(p - vec3(0., 2.98 + .2 * p.z - .35 * p.x * p.x + .08 * p.x, .05), .01, POSED(.1, .46)) - .025;
  float beard = sdRoundCone(p, vec3(0., 2.68, POSED(.1, .18)), vec3(0., POSED(2.6, 2.2), POSED(.2, .36)), .18, .05);
  return opU(vec2(min(crown, brim), CLOTH), vec2(beard, IS_MAGE ? BEARD : STEEL));
}

vec2 figureArms(vec3 p) {
  const vec3 SHOULDER = vec3(-.36, 2.38, 0.);
  vec3 hand = POSED(vec3(-.78, 2.15, .35), vec3(-.78, 2.05, .3));
  vec3 otherHand = POSED(vec3(.52, 1.85, .36), vec3(.8, 2.2, .45));
  vec3 wrist = p.x < 0. ? hand : otherHand * vec3(-1., 1., 1.), left = vec3(-abs(p.x), p.yz);
  const vec3 ELBOW = vec3(-.58, 1.98, -.02);
  float forearm = sdRoundCone(left, ELBOW, wrist - vec3(0., POSED(0., .07), .12), .12, POSED(.09, .17));
  float arm = min(sdRoundCone(left, SHOULDER, ELBOW, .14, .115), forearm);
  float pauldron = max(distance(left, SHOULDER + vec3(-.04, 0., 0.)) - .22, SHOULDER.y - .08 - p.y
    + .4 * (left.x + .4));
  arm = min(arm, pauldron + EXTRA(0));
  vec2 nearest = opU(vec2(arm, IS_MAGE ? CLOTH : STEEL),
    vec2(distance(left, wrist + vec3(-.02, 0., .06)) - .1, IS_MAGE ? SKIN : LEATHER));

  vec3 butt = POSED(vec3(-.76, 1.95, .38), vec3(-.7, BASE_TOP, .4));
  vec3 tip = POSED(vec3(-1.02, 3.62, .5), vec3(-.9, 3.3, .34));
  // A blade is flat, and a staff is gnarled.
  float ofBlade = abs(p.z - mix(butt.z, tip.z, (p.y - butt.y) / (tip.y - butt.y))) - .025;
  float shaft = sdRoundCone(p + EXTRA(0) * .02 * drFastSin(p.yyy * vec3(1.3, 0, 1.9)), butt, tip, POSED(.11, .045),
    .06);
  shaft = max(shaft, ofBlade - EXTRA(0));
  // The sword's guard, or the staff's orb.
  vec3 middle = POSED(vec3(-.82, 2.34, .41), tip), across = POSED(vec3(.22, .035, 0.), vec3(0.));
  float guard = sdCapsule(p, middle - across, middle + across, POSED(.04, .12));
  nearest = opU(opU(nearest, vec2(shaft, IS_MAGE ? LEATHER : STEEL)), vec2(guard, TRIM));

  vec3 s = p - SHIELD_CENTER;
  float outline = max(length(vec2(abs(s.x) + .42, min(s.y - .15, 0.))) - .82, s.y - .45);
  float rim = step(-.07, outline), shield = sdExtrude(outline, s.z + .35 * s.x + .4 * s.x * s.x, .045, .02);
  return opU(nearest, vec2(shield + EXTRA(0), mix(SHIELD, STEEL, rim)));
}

vec2 map(vec3 p) {
  const float BASE_RADIUS = 1.25, BEVEL = .3;
  p /= SCALE;
  float base = sdExtrude(length(p.xz) - BASE_RADIUS + BEVEL * p.y, p.y - BASE_TOP / 2., BASE_TOP / 2., .04);
  // Sand and a few stones are glued to it.
  vec3 lumps = drFastSin(p.xzx * vec3(.8, .9, 1.7) + p.zxz * vec3(.4, -.5, 1.3) + SEED * 7.);
  base = min(base, max(p.y - BASE_TOP - .04 * (lumps.x * lumps.y + .5 * lumps.z + .8), length(p.xz) - 1.08));
  vec2 nearest = opU(opU(vec2(base, BASE), figureBody(p)), opU(figureHeadgear(p), figureArms(p)));
  return vec2(nearest.x * MINIATURE_BOUND * SCALE, nearest.y);
}

// What is too fine for the solids, from 0 to 1: mail below the plates, the lames of armour, and locks of hair.
float sculpted(float m, vec3 p) {
  vec3 rings = drFastSin(vec3(p.x + p.z, p.y, 0) * 13.);
  float lames = fract(p.y * 5.5 + 2. * abs(p.x));
  if (m == STEEL) return p.y < 1.4 ? .5 + .5 * rings.x * rings.y : abs(p.x) > .3 && abs(p.x) < .7 ? lames : .6;
  if (m == BASE && length(p.xz) > 1.13) return .5;
  return noise(p * (m == BEARD ? vec3(26, 3, 26) : m == BASE ? vec3(21) : vec3(9, 3, 9)));
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 RIM_COLOR = vec3(.07), EARTH = vec3(.3, .23, .15), GRASS = vec3(.3, .32, .17);
  const vec3 STEEL_COLOR = vec3(.72, .74, .78), SKIN_COLOR = vec3(.85, .62, .48), HIDE = vec3(.36, .22, .12);
  const vec3 BEARD_COLOR = vec3(.88, .86, .82), WASH = vec3(.08, .055, .04), BONE = vec3(.9, .84, .7);
  const float WASH_DEPTH = .16;
  p /= SCALE;
  float mottle = noise(p * 7. + SEED * 20.);
  vec3 flock = mix(EARTH, GRASS, smoothstep(.4, .55, noise(p * 2.2 + SEED * 9.)))
    * (.5 + 1.3 * drSquare(noise(p * 21.)) + .4 * noise(p * 47.));
  if (m == BASE) return length(p.xz) < 1.13 ? flock : RIM_COLOR;
  vec2 device = abs(p.xy - SHIELD_CENTER.xy - vec2(0., .1));
  bool trimmed = m == TRIM || (m == SHIELD && min(device.x, device.y) < .08);
  vec3 paint = m == STEEL ? STEEL_COLOR : m == SKIN ? SKIN_COLOR : m == LEATHER ? HIDE : COLOR;
  paint = trimmed ? SECOND : m == BEARD ? BEARD_COLOR : paint;
  paint *= 1. + 1.1 * (sculpted(m, p) - .5) * (m == CLOTH ? 0. : .7);
  // The visor's slit, which is also the shadow of the mage's eyes.
  paint *= 1. - .85 * stripe(p.y - 2.85, .03, .015) * stripe(p.x, .17, .02) * step(.15, p.z);
  // A painter washes a figure with brown ink, which pools in its hollows, and dry-brushes what stands out.
  float open = drSaturate(map((p + n * WASH_DEPTH) * SCALE).x / (WASH_DEPTH * MINIATURE_BOUND * SCALE));
  float brushed = smoothstep(.5, 1., .4 * n.y + .25 * noise(p * vec3(40., 14., 40.)) + .4 - 5. * foldsAt(p)) * open;
  paint = mix(WASH, paint * (.55 + .15 * n.y + .12 * mottle + .14), smoothstep(.15, .95, open) * .9);
  return mix(paint, paint * 1.1 + BONE * .17, brushed);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == STEEL || m == TRIM ? vec4(.4, .7, 0., .012) : vec4(.58, 0., 0., m == BASE ? .03 : .018);
}

float relief(float m, vec3 p) {
  return sculpted(m, p / SCALE);
}
