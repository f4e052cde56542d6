// A puppet 5 cm tall, facing +z: a used eraser in its card sleeve, with glass eyes, limbs of twisted wire, and hands
// and shoes of modelling clay. uTex0 is the print on the sleeve. src/stage/animation/character.ts poses it.
#include "objects/props/common.glsl"
#define HAS_COAT

#define PUPIL vec2(EXTRA(0), EXTRA(1))
#define LID EXTRA(2)
#define BROW_SLANT EXTRA(3)
#define BROW_LIFT EXTRA(4)
#define SMILE EXTRA(5)
#define GAPE EXTRA(6)
#define CROUCH EXTRA(7)
#define BOW EXTRA(8)
#define TWIST EXTRA(9)
// Elbows and hands, in the body's frame.
#define JOINT(i) P3(18 + 3 * i)

const float RUBBER = 1., CLAY = 2., CARD = 3., GLASS = 4., DARK_CLAY = 5., MOUTH = 6., WIRE = 7.;
const float HIPS = DR_CHARACTER_HIPS, FACE = DR_CHARACTER_FACE;
const vec2 EYE = vec2(.56, DR_CHARACTER_EYES);
const float CHARACTER_SLEEVE_Y = .56;  // The middle of the card sleeve.

// The body's frame has its origin between the hips.
vec3 onBody(vec3 p) {
  p.y -= HIPS - CROUCH;
  p.xz = rot(-TWIST) * p.xz;
  p.yz = rot(BOW) * p.yz;
  return p;
}

// Two strands, twisted together from a to b.
float twistedWire(vec3 p, vec3 a, vec3 b) {
  const float RADIUS = .062, GROOVE = .014, TURNS_PER_CM = 4.2;
  return sdCapsule(p, a, b, RADIUS) - GROOVE * drFastSin(vec3(distance(p, a) * TURNS_PER_CM + 3. * (p.z - p.x))).x;
}

// The left arm; the right is its mirror image. The hand is a palm, three fingers and a thumb.
vec2 arm(vec3 p, vec3 elbow, vec3 hand) {
  const vec3 SHOULDER = vec3(1.3, 1.55, 0.), PALM_FACING = vec3(.25, .1, 1.), PALM_HALF = vec3(.25, .25, .15);
  const float MIDDLE_FINGER_RADIUS = .1, FINGER_RADIUS = .092;
  float wire = min(twistedWire(p, SHOULDER, elbow), twistedWire(p, elbow, hand));
  vec3 along = normalize(hand - elbow);
  vec3 flatSide = normalize(PALM_FACING - along * dot(along, PALM_FACING) + 1e-3);
  vec3 q = (p - hand) * mat3(cross(along, flatSide), along, flatSide);
  vec3 pinches = drFastSin(q.yzx * 2.3 + q.zxy * 1.4);
  float dents = .011 * (pinches.x * pinches.y + .6 * pinches.z);
  float palm = sdRoundBox(q - vec3(0., .14, 0.), PALM_HALF, .145);
  vec3 spread = vec3(abs(q.x), q.yz);
  float middleFinger = sdCapsule(q, vec3(0., .3, 0.), vec3(.02, .62, .1), MIDDLE_FINGER_RADIUS);
  float outerFingers = sdCapsule(spread, vec3(.15, .28, 0.), vec3(.25, .55, .04 + .2 * q.x), FINGER_RADIUS);
  float thumb = sdCapsule(q, vec3(-.17, .08, .02), vec3(-.42, .24, .1), FINGER_RADIUS);
  return opU(vec2(wire, WIRE), vec2(smin(palm, min(min(middleFinger, outerFingers), thumb), .04) + dents, CLAY));
}

// Below 0 inside the mouth, which is a groove when shut.
float mouth(vec2 q) {
  const float REST_HALF_WIDTH = .44, SMILE_WIDENING = .14, GAPE_NARROWING = .24;
  const float LIP_Y = 1.82, SMILE_CURVE = .2, GAPE_HEIGHT = .46, HALF_GROOVE = .05;
  const float BOUND = .62;
  float halfWidth = REST_HALF_WIDTH + SMILE_WIDENING * max(SMILE, 0.) - GAPE_NARROWING * GAPE * (1. - abs(SMILE));
  float x = clamp(q.x, -halfWidth, halfWidth), across = x * x / (halfWidth * halfWidth);
  float upper = LIP_Y + SMILE * SMILE_CURVE * (across - .45) + .1 * GAPE * (1. - across) * (1. - abs(SMILE));
  float lower = upper - GAPE_HEIGHT * GAPE * (1. - across * across * .5 - across * .5);
  float beyond = max(q.y - upper, lower - q.y);
  return (length(vec2(q.x - x, max(beyond, 0.))) + min(beyond, 0.) - HALF_GROOVE - .02 * GAPE) * BOUND;
}

// The eyes were pushed in by hand, and are not quite level.
vec3 onEye(vec3 q) { return vec3(abs(q.x), q.y - .03 * sign(q.x), q.z) - vec3(EYE, FACE - .13); }

vec2 map(vec3 p) {
  const vec2 BODY_HALF = vec2(1.42, 2.1);
  const float BODY_Y = 1.95, USED_ROUNDING = .8, UNUSED_ROUNDING = .16, LUMPS = .016;
  const vec3 WORN_CORNER = vec3(1.05, 3.72, .3), WORN_NORMAL = vec3(.56, .66, .5), NICK = vec3(-1.47, 3.3, .62);
  const float SLEEVE_HALF_WIDTH = 1.465, SLEEVE_HALF_HEIGHT = .66, CARD_THICKNESS = .045;
  const float EYE_RADIUS = .47, LID_THICKNESS = .045, BROW_ABOVE_EYE = .7;
  const vec3 ANKLE = vec3(.66, .25, 0.), HEEL = vec3(.66, .12, -.05), TOE = vec3(.8, .1, .52);
  const float HEEL_RADIUS = .27, TOE_RADIUS = .33;
  const float BOUND = .88;

  p /= SCALE;
  vec3 q = onBody(p), waves = drFastSin(q.yzx * .9 + q.zxy * .55);
  float lumps = LUMPS * (waves.x * waves.y + .5 * waves.z);
  bool used = q.y > BODY_Y && q.x > 0.;
  float outline = roundRect(q.xy - vec2(0., BODY_Y), BODY_HALF, used ? USED_ROUNDING : UNUSED_ROUNDING);
  float body = sdExtrude(outline, q.z, FACE, .07);
  body = smax(body, dot(q - WORN_CORNER, WORN_NORMAL) + lumps, .3);
  body = max(body, .16 + 3. * lumps - distance(q, NICK));
  // The knife wandered, and the rubber crumbled along the cut.
  vec3 crumbs = drFastSin(q * 4.3 + waves * .35);
  float carved = max(mouth(q.xy) + 1.6 * lumps + .006 * (crumbs.x + crumbs.y), FACE - .1 - .25 * GAPE - q.z);
  vec2 nearest = vec2(smax(body, -carved, .01), carved < .012 && q.z < FACE - .04 ? MOUTH : RUBBER);
  float aroundBody = roundRect(q.xz, vec2(SLEEVE_HALF_WIDTH, FACE + CARD_THICKNESS), .08) + .5 * lumps;
  float sleeve = max(aroundBody, abs(q.y - CHARACTER_SLEEVE_Y - .012 * q.x) - SLEEVE_HALF_HEIGHT);
  nearest = opU(nearest, vec2(sleeve, CARD));

  vec3 side = onEye(q);
  float eye = length(side) - EYE_RADIUS;
  float lid = smax(eye - LID_THICKNESS + lumps, LID - BROW_SLANT * .35 * side.x - side.y, .04);
  nearest = opU(opU(nearest, vec2(eye, GLASS)), vec2(lid, RUBBER));
  vec3 brow = vec3(side.xy - vec2(0., BROW_ABOVE_EYE + BROW_LIFT), q.z - FACE - .04);
  brow.y += .35 * min(brow.x * brow.x, .25);
  vec3 browInner = vec3(-.27, BROW_SLANT * .5, 0.), browOuter = vec3(.3, -BROW_SLANT * .5, 0.);
  nearest = opU(nearest, vec2(.9 * sdRoundCone(brow, browInner, browOuter, .1, .06) + lumps, DARK_CLAY));

  const vec3 MIRROR = vec3(-1., 1., 1.);
  nearest = opU(nearest, opU(arm(q, JOINT(0), JOINT(1)), arm(q * MIRROR, JOINT(2) * MIRROR, JOINT(3) * MIRROR)));
  vec3 leg = vec3(abs(p.x), p.yz);
  vec3 knee = vec3(.66 + .3 * CROUCH, .62 - .5 * CROUCH, .05 + CROUCH * .9);
  vec3 hip = vec3(.6, HIPS - CROUCH, 0.);
  nearest = opU(nearest, vec2(min(twistedWire(leg, hip, knee), twistedWire(leg, knee, ANKLE)), WIRE));
  float shoes = smax(sdRoundCone(leg, HEEL, TOE, HEEL_RADIUS, TOE_RADIUS), -p.y, .06);
  nearest = opU(nearest, vec2(shoes, DARK_CLAY));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 eyeColor(vec3 q) {
  const vec3 WHITE = vec3(.9, .88, .82), IRIS = vec3(.3, .18, .08), BLACK = vec3(.03);
  const float IRIS_RADIUS = .22, PUPIL_RADIUS = .135;
  vec2 fromPupil = onEye(q).xy * vec2(sign(q.x), 1.) - PUPIL;
  float away = length(fromPupil), strands = noise(vec3(fromPupil / (away + .01) * 6., 0.));
  vec3 iris = IRIS * (.6 + .9 * strands) * drFalloff(IRIS_RADIUS - .07, IRIS_RADIUS + .03, away);
  iris = mix(BLACK, iris, smoothstep(PUPIL_RADIUS - .015, PUPIL_RADIUS + .015, away));
  return mix(iris, WHITE, smoothstep(IRIS_RADIUS - .01, IRIS_RADIUS + .01, away));
}

vec3 sleeveColor(vec3 q, float mottle, float grit) {
  const vec3 CARD_COLOR = vec3(.86, .83, .74);
  const vec2 PRINT_HALF = vec2(1.2, .41);
  vec2 at = vec2(q.x * sign(q.z), q.y - CHARACTER_SLEEVE_Y - .012 * q.x);
  float words = textureLod(uTex0, at * vec2(1., -1.) / PRINT_HALF * .5 + .5, .7).a;
  float white = max(words, stripe(abs(at.y) - .5, .018, .008));
  // The ink has rubbed off the edges and the folds.
  float edge = max(smoothstep(.54, .66, abs(at.y)), smoothstep(1.33, 1.46, abs(q.x)) * step(FACE - .1, abs(q.z)));
  float scuffed = smoothstep(.75, 1.15, edge * .6 + mottle * .45 + grit * .35);
  return mix(SECOND * (.85 + .25 * mottle), CARD_COLOR, max(white, scuffed)) * (.92 + .12 * grit);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 THROAT_COLOR = vec3(.2, .07, .07), TONGUE_COLOR = vec3(.58, .22, .22), STEEL = vec3(.66, .64, .6);
  const vec3 CLAY_COLOR = vec3(.84, .8, .71), DARK_COLOR = vec3(.17, .14, .13), GRAPHITE = vec3(.27, .26, .27);
  const vec3 SMUDGE_CENTER = vec3(1.15, 3.8, .35);
  const vec2 TONGUE_CENTER = vec2(0., 1.18), STABS = vec2(-1.02, 1.72);

  vec3 q = onBody(p / SCALE);
  float mottle = noise(q * 3.), grit = noise(q * 24.);
  if (m == GLASS) return eyeColor(q) * (.84 + .16 * smoothstep(.1, .45, onEye(q).z + .2 * mottle));
  if (m == WIRE) return STEEL;
  if (m == CARD) return sleeveColor(q, mottle, grit);
  if (m == CLAY || m == DARK_CLAY) {
    return (m == CLAY ? CLAY_COLOR : DARK_COLOR) * (.7 + .26 * noise(p / SCALE * 5.) + .16 * grit);
  }
  if (m == MOUTH) {
    float tongue = drFalloff(.26, .3, length((q.xy - TONGUE_CENTER) * vec2(.9, 1.)));
    return mix(THROAT_COLOR, TONGUE_COLOR, GAPE * tongue) * (.8 + .4 * grit);
  }
  // It has rubbed out a lot with one corner, been held by grey fingers, and been stabbed with a pencil.
  float streaks = noise(vec3(q.x + q.y, q.x - q.y, q.z) * vec3(9., 1.6, 6.));
  float graphite = drFalloff(.2, 1.15, distance(q, SMUDGE_CENTER)) * (.35 + .75 * streaks);
  float edges = smoothstep(1.1, 1.45, max(abs(q.x), q.y - 2.6));
  graphite += smoothstep(.45, 1., mottle * .7 + streaks * .3 + .25 * edges) * (.25 + .3 * grit);
  graphite += drFalloff(.025, .05, min(distance(q.xy, STABS), distance(q.xy, STABS + vec2(-.13, .24))));
  return mix(COLOR * (.9 + .08 * mottle + .1 * grit), GRAPHITE, .8 * min(graphite, 1.));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  if (m == GLASS) return vec4(.14, 0., .2, 0.);
  if (m == WIRE) return vec4(.33, 1., 0., 0.);
  if (m == CARD) return vec4(.42, 0., 0., .0015);
  return m == CLAY || m == DARK_CLAY ? vec4(.62, 0., .08, .009) : vec4(.8, 0., .08, .008);
}

// The clear coat's strength and roughness.
vec2 coat(float m) {
  return vec2(m == GLASS ? 1. : 0., .07);
}

// Rubber is gritty, and clay keeps the dents of fingers.
float relief(float m, vec3 p) {
  bool isClay = m == CLAY || m == DARK_CLAY;
  vec3 q = isClay ? p / SCALE : onBody(p / SCALE);
  return (isClay ? .3 : 1.) * noise(q * 22.) + (isClay ? 7. : 2.5) * noise(q * 4.5);
}
