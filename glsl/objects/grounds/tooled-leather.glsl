// The leather top of an old desk: creased and rubbed, with a ring of runes tooled into it in gold.
// The variant picks the dye and the piece of hide, and moves the ring.
#include "objects/grounds/pattern.glsl"
#include "objects/surfaces/hide.glsl"

vec4 drGroundCheapMaterial() {
  const vec3 PLUM = vec3(.062, .024, .058), OXBLOOD = vec3(.105, .025, .019), CHESTNUT = vec3(.15, .062, .026);
  return vec4(abs(PF(4)) < .4 ? OXBLOOD : PF(4) < 0. ? PLUM : CHESTNUT, PF(0));
}

// The distance to the strokes of a rune about 0.5 cm tall: a stave, and two twigs of its own.
float drRune(vec2 p, vec4 random) {
  const float HALF_HEIGHT = .24, REACH = .17;
  vec4 ends = (floor(random * 3.) - 1.) * HALF_HEIGHT;
  vec3 q = vec3(p, 0);
  float stave = length(vec2(p.x, max(abs(p.y) - HALF_HEIGHT, 0.)));
  float first = sdCapsule(q, vec3(0, ends.x, 0), vec3(REACH, ends.y * .6, 0), 0.);
  vec3 far = vec3(fract(random.x * 9.) < .5 ? REACH : -REACH, ends.w * .6, 0);
  return min(stave, min(first, sdCapsule(q, vec3(0, ends.z * .9 - .02, 0), far, 0.)));
}

// The distance to the tooling: runes between rules, and a beaded edge.
float drTooling(vec2 p) {
  const float RADIUS = 6.4, HALF_BAND = .42, RUNES = 66., BEADS = 198., BEAD_RADIUS = .02;
  float outward = length(p) - RADIUS, turns = atan(p.x, p.y) / (2. * DR_PI), circuit = 2. * DR_PI * RADIUS;
  float rules = min(abs(abs(outward) - HALF_BAND), abs(outward + HALF_BAND + .13) + .008);
  vec2 inRune = vec2((fract(turns * RUNES) - .5) * circuit / RUNES, outward);
  float rune = drRune(inRune, drRandom(vec3(floor(turns * RUNES), 4, 4)));
  float beads = length(vec2((fract(turns * BEADS) - .5) * circuit / BEADS, outward - HALF_BAND - .17)) - BEAD_RADIUS;
  return min(rules, min(rune, beads));
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const vec3 GOLD = vec3(.62, .4, .13);
  const float TOOL_HALF_WIDTH = .018, GROOVE_WIDTH = .035, GROOVE_SLOPE = .22, STEP = .01;
  // The ring passes in front of the dice or beside them, and so not behind a caption.
  const float RING_OFFSET = 3.6, RING_SWING = 1.3;
  vec2 q = p + drPatternOffset();
  DrSurface surface = drHide(q, drGroundCheapMaterial().rgb, PF(0), footprint);

  // Each stamp was struck by hand, and the leaf has flaked out of it in places, leaving the dark groove.
  vec4 hand = drSpeckle(q, 1.9, footprint), flakes = drSpeckle(q, 31., footprint);
  mat2 turn = drPatternRotation();
  vec2 inRing = turn * (p + RING_OFFSET * vec2(sin(RING_SWING * PF(3)), cos(RING_SWING * PF(3))));
  inRing += .018 * hand.xy + .003 * flakes.xy;
  float toTooling = drTooling(inRing), halfWidth = TOOL_HALF_WIDTH * (1. + .35 * hand.z);
  float groove = drFalloff(halfWidth, halfWidth + GROOVE_WIDTH + footprint, toTooling);
  float leaf = drLine(toTooling, halfWidth, footprint + .006) * smoothstep(-1.1, .4, hand.w + .6 * flakes.z);
  vec2 outward = (vec2(drTooling(inRing + vec2(STEP, 0)), drTooling(inRing + vec2(0, STEP))) - toTooling) / STEP * turn;
  vec2 slope = -outward * GROOVE_SLOPE * 4. * groove * (1. - groove) * drBandLimit(1. / GROOVE_WIDTH, footprint);
  surface.normal = normalize(surface.normal + vec3(slope.x, 0, slope.y));
  surface.albedo = mix(surface.albedo * (1. - .5 * groove), GOLD * (.85 + .25 * flakes.w), leaf);
  surface.metalness = .55 * leaf;
  return surface;
}
