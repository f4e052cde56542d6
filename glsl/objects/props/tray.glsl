// The walls of the dice tray; its floor is objects/grounds/tray.glsl. uTex0 is their texture, which TINT colours.
// Walls with a texture are taken for wood, and have joints, figure and wear; the others are moulded.
#include "objects/props/common.glsl"
#define HAS_COAT

#define TINT P3(0)
#define INNER vec2(PF(3), PF(4))
#define CORNER PF(5)
#define ROUGHNESS PF(6)
#define METALNESS PF(7)
#define TILING vec2(PF(8), PF(9))
#define TEXTURED PF(10)
#define HEIGHT PF(11)
#define THICKNESS PF(12)

// Each side is a board of its own: the place along it, and how far out through it.
vec2 onBoard(vec3 p) {
  vec2 beyond = abs(p.xz) - INNER;
  return beyond.x > beyond.y ? vec2(p.z + sign(p.x) * 31., beyond.x) : vec2(p.x + sign(p.z) * 17., beyond.y);
}

// The corners are square outside, and rounded inside by glued blocks that stop short of the top.
vec2 map(vec3 p) {
  const float ARRIS = .09, BLOCK_BELOW_TOP = .7, BOUND = .96;
  // The edges were eased by hand, and no two stretches alike.
  float arris = ARRIS * (1. + .35 * drFastSin(vec3(p.x * .21 + p.z * .13)).x);
  float inside = -roundRect(p.xz, INNER, .02), outside = roundRect(p.xz, INNER + THICKNESS, .12);
  float boards = drCornerSdf(vec2(max(inside, outside), p.y - HEIGHT) + arris) - arris;
  float blocks = max(max(-roundRect(p.xz, INNER, CORNER) + .01, outside + .1), p.y - HEIGHT + BLOCK_BELOW_TOP);
  return vec2(min(boards, blocks) * BOUND, 1.);
}

// The grain runs on over the top.
vec3 pattern(vec3 p) {
  vec2 board = onBoard(p);
  vec2 uv = vec2(board.x / (4. * (INNER.x + INNER.y)), (board.y - p.y) / HEIGHT) * TILING;
  vec4 texel = textureLod(uTex0, fract(uv), 0.);
  return mix(vec3(1.), texel.rgb, texel.a * TEXTURED);
}

// From 0 to 1: the depth of the dents that the corners of dice have left.
float dents(vec3 p) {
  const float CELL = .9, FRACTION = .12;
  vec2 board = onBoard(p), q = vec2(board.x, board.y - p.y) / CELL, cell = floor(q);
  vec4 random = drRandom(vec3(cell, 3));
  vec2 offset = rot(random.z * 20.) * (q - cell - .25 - .5 * random.xy) * vec2(1., 2.);
  return step(random.w, FRACTION) * drFalloff(0., .04 + .12 * random.z, length(offset));
}

// The distance to the mitre.
float fromMitre(vec3 p) { return abs(abs(p.x) - INNER.x - abs(p.z) + INNER.y) * .7; }

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 BARE_WOOD = vec3(.66, .5, .33);
  const float MITRE_HALF_WIDTH = .022, MITRE_DARKNESS = .7, KEY_REACH = 1.5;
  vec2 board = onBoard(p), beyond = abs(p.xz) - INNER;
  float across = board.y - p.y, patchy = noise(vec3(board.x * .45, across * .8, 0.));
  float figure = noise(vec3(board.x * .16, across * 3.2 + 2. * patchy, 3.));
  float pores = noise(vec3(board.x * .9, across * 13., 7.));
  // Each board took the stain differently.
  float stain = .1 * sign(beyond.x - beyond.y) + .04 * sign(board.x);
  vec3 wood = TINT * pattern(p) * (1. + TEXTURED * (stain + .5 * figure + .55 * pores + .2 * patchy - .62));
  // Pale keys cross each mitre, and hands have worn the stain off the edges.
  float key = stripe(every(p.y - .2 * HEIGHT, .3 * HEIGHT), .09, .02) * step(KEY_REACH, beyond.x + beyond.y + 1.);
  float edge = 4. * n.y * n.y * (1. - n.y * n.y) * smoothstep(.3, .75, .6 * patchy + .4 * noise(p * 5.));
  wood = mix(wood, BARE_WOOD, TEXTURED * max(.8 * key * step(.9 * THICKNESS, board.y), .55 * edge));
  float mitre = stripe(fromMitre(p), MITRE_HALF_WIDTH, MITRE_HALF_WIDTH * .7) * step(0., board.y);
  return wood * (1. - TEXTURED * (MITRE_DARKNESS * mitre + .3 * dents(p)));
}

// The rim of a cloth-lined tray is not cloth, so its roughness stops at that of waxed wood.
// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  const float WAXED = .4, FRACTION_BEYOND = .1;
  return vec4(mix(min(ROUGHNESS, WAXED), ROUGHNESS, FRACTION_BEYOND), METALNESS, 0., .02 * min(ROUGHNESS, WAXED));
}

// The clear coat's strength and roughness.
vec2 coat(float m) {
  return vec2(.8, .06 + .14 * ROUGHNESS);
}

float relief(float m, vec3 p) {
  return pattern(p).g - TEXTURED * (5. * dents(p) - 60. * min(fromMitre(p), .05));
}
