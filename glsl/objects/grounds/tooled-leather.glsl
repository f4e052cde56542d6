// The leather top of an old desk: pebbled, creased and rubbed, with a ring of runes tooled into it in gold.
// The variant picks the dye and the piece of hide, and moves the ring.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/wear.glsl"

vec4 drGroundCheapMaterial() {
  const vec3 PLUM = vec3(.066, .024, .052), OXBLOOD = vec3(.08, .018, .016), CHESTNUT = vec3(.085, .04, .02);
  return vec4(mix(OXBLOOD, PF(4) < 0. ? PLUM : CHESTNUT, smoothstep(.2, .6, abs(PF(4)))), PF(0));
}

// A net of furrows, `frequency` to a centimetre: their depth from 0 to 1, and its gradient.
vec3 drFurrows(vec2 p, mat2 frame, float frequency, float width, float footprint) {
  vec3 field = drNoiseGradient(frame * p * frequency);
  float spread = max(width, footprint * frequency), near = drSaturate(1. - abs(field.x) / spread);
  return vec3(near * near, -sign(field.x) * near * (field.yz * frame)) * width / spread;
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
  const vec3 RUBBED = vec3(.15, .07, .036), GOLD = vec3(.62, .38, .11);
  const float PEBBLE_FREQUENCY = 7.5, PEBBLE_SLOPE = .075, CREASE_SLOPE = .12, TOOL_HALF_WIDTH = .022, WEAR = .5;
  // The ring passes in front of the dice or beside them, and so not behind a caption.
  const float RING_OFFSET = 3.6, RING_SWING = 1.3;
  vec2 inRing = drPatternRotation() * (p + RING_OFFSET * vec2(sin(RING_SWING * PF(3)), cos(RING_SWING * PF(3))));
  vec2 q = p + drPatternOffset();
  vec3 swell = drNoiseGradient(q * .33), cloud = drNoiseGradient(q * 1.3 + 9.);
  vec2 warped = q + .1 * cloud.yz + .5 * swell.x;
  vec3 pebbles = drFurrows(q + .03 * cloud.yz, rot(.4), PEBBLE_FREQUENCY, .45, footprint)
    + drFurrows(q + 13., rot(1.3), PEBBLE_FREQUENCY * 1.45, .45, footprint);
  // Creases are long, and come in runs.
  vec3 creases = drFurrows(warped, mat2(.2, -.6, .15, .8), 1.7, .075, footprint) * smoothstep(-.3, .6, -swell.x)
    + drFurrows(warped + 31., mat2(.14, .9, -.3, .42), 2.9, .09, footprint) * smoothstep(-.1, .7, cloud.x) * .6;

  float rubbed = smoothstep(-.1, 1.1, swell.x + .4 * cloud.x);
  vec3 color = mix(drGroundCheapMaterial().rgb * (1. + .3 * swell.x + .16 * cloud.x), RUBBED, .4 * rubbed);
  color *= (1.12 - .28 * pebbles.x) * (1. - .5 * creases.x);
  vec2 slope = pebbles.yz * PEBBLE_SLOPE * (1. - .5 * rubbed) + creases.yz * CREASE_SLOPE;
  slope += .02 * swell.yz + .008 * cloud.yz;

  // The leaf has worn out of the tooling in places, and left the dark groove.
  float toTooling = drTooling(inRing), spread = max(TOOL_HALF_WIDTH, footprint * .7);
  float groove = 1. - smoothstep(spread, spread + .05, toTooling);
  float leaf = (1. - smoothstep(spread * .6, spread * 1.3, toTooling)) * TOOL_HALF_WIDTH / spread;
  leaf *= drSaturate(1.15 - .5 * pebbles.x - creases.x + .45 * cloud.x - .3 * rubbed);
  color = mix(color * (1. - .45 * groove), GOLD, leaf);

  float roughness = PF(0) + .1 * pebbles.x + .2 * creases.x - .06 * rubbed;
  DrSurface surface = drBaseSurface(color, normalize(vec3(slope.x, 1, slope.y)), roughness);
  surface.metalness = .5 * leaf;
  surface.f0 = .03;
  surface.cavity = 1. - .15 * pebbles.x - .3 * creases.x;
  drAddWear(surface, p, footprint, WEAR);
  return surface;
}
