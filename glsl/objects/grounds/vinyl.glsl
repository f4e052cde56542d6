// A vinyl mat of one-inch squares, with a dungeon drawn on it in marker. The dice land in one of its rooms.
// The variant turns the mat, picks the room and tints the vinyl.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/wear.glsl"

const float DR_SQUARE = 2.54;
const float DR_ROOM_SPACING = 5.;  // Lengths in the dungeon are in squares.

// From sand to grey stone. Any paler, and an ivory die would not stand out.
vec4 drGroundCheapMaterial() { return vec4(mix(vec3(.31, .285, .235), vec3(.37, .28, .17), .5 + .5 * PF(4)), PF(0)); }

// The distance to a rectangle's outline, which keeps its corners square.
float drSquareOutline(vec2 p, vec2 low, vec2 high) {
  vec2 beyond = max(low - p, p - high);
  return max(beyond.x, beyond.y);
}

struct DrMarker {
  float black, red, blue;
};

// A room, a corridor through each of its sides, hatched rock between them, and what is in the room.
DrMarker drDungeon(vec2 p, float pixel, float seed) {
  const float PEN = .036, FINE_PEN = .017, HATCH_DEPTH = .42, HATCH_PATCH = .4, HATCH_SPACING = .115;
  vec2 room = floor(p / DR_ROOM_SPACING + .5), q = p - room * DR_ROOM_SPACING;
  vec4 size = drRandom(vec3(room, seed)), random = drRandom(vec3(room, seed + 1.));
  // Rooms are small, so that a close-up from above has a wall in it.
  vec2 low = -1. - step(.7, size.xy), high = 1. + step(.7, size.zw);
  float toRoom = drSquareOutline(q, low, high);
  float toCorridor = min(abs(q.x - .5), abs(q.y + .5)) - .5, toFloor = min(toRoom, toCorridor);

  vec2 hatched = q / HATCH_PATCH + .35 * drFastSin(q.yxx * .9).xy;
  vec4 hand = drRandom(vec3(floor(hatched), 3));
  float across = dot(q, normalize(hand.xy - .5 + 1e-4)) / HATCH_SPACING;
  float hatch = drLine((fract(across) - .5) * HATCH_SPACING, FINE_PEN * .6, pixel)
    * step(0., toFloor) * (1. - smoothstep(-.04, 0., toFloor - HATCH_DEPTH * (.6 + .6 * hand.z)));

  // A door shuts one corridor, and steps go down another.
  float door = drSquareOutline(q, vec2(low.x - .13, -.85), vec2(low.x + .13, -.15));
  float down = q.y - high.y, tread = drLine((fract(down * 4. + .5) - .5) / 4., FINE_PEN, pixel);
  float steps = tread * step(abs(down - .5), .6) * step(abs(q.x - .5), .42 - .2 * down) * step(random.w, .7);
  float black = max(max(drLine(toFloor, PEN, pixel), .85 * hatch), max(drLine(door, FINE_PEN * 1.4, pixel), steps));

  // A trap is crossed in one corner, and water lies in the opposite one.
  vec2 trap = abs(rot(random.x - .5) * (q - vec2(low.x + .5, high.y - .5)));
  float red = drLine((trap.x - trap.y) * .7, PEN * .85, pixel) * (1. - smoothstep(.25, .28, max(trap.x, trap.y)));
  vec2 pool = q - vec2(high.x, low.y);
  float shore = length(pool) - .75 - .3 * random.y + .07 * drFastSin(vec3(pool.x * 1.3 + pool.y * .7)).x;
  float ripples = drLine((fract(q.y * 5. + .17 * drFastSin(vec3(q.x * 3.5)).x) - .5) / 5., FINE_PEN, pixel);
  float water = max(drLine(shore, PEN * .7, pixel), (.22 + .6 * ripples * step(shore, -.1)) * step(shore, 0.));
  return DrMarker(black, red * step(random.y, .5), water * step(toRoom, 0.) * step(random.z, .55));
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const vec3 GRID_TINT = vec3(.2, .17, .15), BLACK = vec3(.03, .03, .045), RED = vec3(1.1, .08, .09);
  const vec3 BLUE = vec3(.05, .36, 1.4);
  const float GRID_HALF_WIDTH = .011, WOBBLE = .03, EMBOSS_FREQUENCY = 26., EMBOSS_SLOPE = .1, WEAR = .35;
  float seed = floor(drPatternOffset().x * 9.);
  vec2 q = drPatternRotation() * p / DR_SQUARE * (PF(3) < 0. ? -1. : 1.) + (drRandom(vec3(seed, 1, 1)).xy - .5) * .7;
  float pixel = footprint * 1.2 / DR_SQUARE;

  // It is printed with a parchment's mottle, and embossed with a leather's grain.
  vec4 sway = drNoise4(q * 1.1), blotch = drSpeckle(p + .5 * sway.zw, 1.5, footprint);
  vec4 fleck = drSpeckle(p + .15 * blotch.zw, 6., footprint), emboss = drSpeckle(p, EMBOSS_FREQUENCY, footprint);
  float mottle = smoothstep(-.5, .9, .5 * sway.x + .6 * blotch.x + .55 * fleck.x + .35 * emboss.x);
  vec3 color = drGroundCheapMaterial().rgb * exp((.38 - mottle) * vec3(.12, .16, .24) + .05 * emboss.y);
  vec2 toGrid = abs(fract(q + .5 + .0015 * emboss.zw) - .5);
  color *= mix(vec3(1), GRID_TINT, drLine(min(toGrid.x, toGrid.y), GRID_HALF_WIDTH, pixel) * (.85 + .25 * emboss.y));

  // Last week's map never quite wipes off, and the cloth has left its streaks.
  float ghost = drLine(drSquareOutline(abs(fract(q / 3. + .02 * sway.zw) - .5), vec2(-1), vec2(.34)) * 3., .05, .07);
  float wiped = drNoise(rot(.6) * (q + .2 * sway.zw) * vec2(.7, 9));
  color *= 1. - smoothstep(-.2, .7, sway.w) * (.22 * ghost + .04 + .04 * wiped) * vec3(1, 1, .7);

  // The hand wanders, and the ink is thin where the pen ran quickly. It beads on the vinyl, and creeps into the emboss.
  DrMarker marker = drDungeon(q + WOBBLE * (sway.xy + .22 * blotch.xy + .1 * fleck.zw + .11 * emboss.zw), pixel, seed);
  float flow = drSaturate(.95 + .09 * blotch.y + .06 * fleck.y + .1 * emboss.x);
  color *= mix(vec3(1), BLUE, marker.blue * flow) * mix(vec3(1), RED, marker.red * flow);
  color *= mix(vec3(1), BLACK, marker.black * flow);

  float roughness = PF(0) + .04 * blotch.y + .02 * wiped - .1 * marker.black;
  DrSurface surface = drBaseSurface(color, drNormalOf(emboss.zw * EMBOSS_SLOPE + .02 * sway.zw), roughness);
  surface.f0 = .025;
  drAddWear(surface, p, footprint, WEAR);
  return surface;
}
