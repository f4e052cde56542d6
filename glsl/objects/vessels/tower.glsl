// A dice tower of wood in COLOR, with windows, two baffles and a ramp, and its tray. Its felt is in SECOND. The
// origin is the middle of its doorstep, and the tray lies toward +z. throw/vessels/tower-shape.ts defines its sizes.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#include "objects/grounds/wood.glsl"
#include "objects/surfaces/felt.glsl"

#define TRAY vec2(EXTRA(0), EXTRA(1))  // Half of its inner width and length.
#define BACKING (EXTRA(2) > .5 ? FELT : TRIM)

const float WALLS = 1., TRIM = 2., BAFFLES = 3., RAILS = 4., FELT = 5., BRASS = 6.;
const float ARRIS = .06, MERLON = .9, CORNICE = HEIGHT - 1.55;
const vec2 SHAFT = vec2(HALF_WIDTH, DEPTH * .5);

vec2 inShaft(vec3 p) { return vec2(p.x, p.z + BOARD + DEPTH * .5); }

// An opening with a square sill and a head rounded by `radius`.
float opening(vec2 p, float halfWidth, float sill, float head, float radius) {
  vec2 q = vec2(p.x, p.y - (sill + head) * .5);
  return roundRect(q, vec2(halfWidth, (head - sill) * .5), q.y > 0. ? radius : .1);
}

float eased(float a, float b) { return drCornerSdf(vec2(a, b) + ARRIS) - ARRIS; }

// A board that slopes down from `root` to `tip`, which are on its upper face.
float baffle(vec2 p, vec2 root, vec2 tip) {
  vec2 along = normalize(tip - root), q = p - tip;
  return eased(dot(q, along), abs(dot(q, vec2(-along.y, along.x)) + BOARD * .5) - BOARD * .5);
}

vec2 map(vec3 p) {
  const float TRIM_PROUD = .16, BAR_RADIUS = .075, FELT_TOP = .012;
  p /= SCALE;
  vec2 s = inShaft(p), beyond = abs(s) - SHAFT;
  float ring = max(beyond.x, beyond.y), outside = roundRect(s, SHAFT + BOARD, .1);
  bool isSide = beyond.x > beyond.y;
  float along = isSide ? s.y : s.x, halfSide = isSide ? SHAFT.y : SHAFT.x;

  float door = opening(p.xy, HALF_WIDTH, -1., DOOR + 1., 1.6);
  float front = min(door, opening(p.xy, HALF_WIDTH - .55, DOOR + 1.75, CORNICE - .55, 1.3));
  float side = opening(vec2(s.y, p.y), SHAFT.y - .85, 3.4, CORNICE - .55, SHAFT.y - .85);
  float openings = min(max(front, SHAFT.y - .5 - s.y), max(side, SHAFT.x - .5 - abs(s.x)));
  float crenel = max(abs(abs(along) - (isSide ? 0. : .42 * halfSide)) - .72, HEIGHT - MERLON - p.y);
  float walls = eased(max(outside, -ring), max(p.y - HEIGHT, -min(openings, crenel)));
  float cornice = eased(max(outside - TRIM_PROUD, .1 - ring), abs(p.y - CORNICE) - .22);

  float upper = baffle(p.xy, vec2(-HALF_WIDTH, UPPER_TIP + BAFFLE_DROP), vec2(0, UPPER_TIP));
  float lower = baffle(vec2(-p.x, p.y), vec2(-HALF_WIDTH, LOWER_TIP + BAFFLE_DROP), vec2(0, LOWER_TIP));
  float ramp = dot(p.zy, normalize(vec2(RAMP, DEPTH + BOARD)));
  float baffles = max(min(upper, lower), ring - .1);
  ramp = max(ramp, max(max(beyond.x, -s.y - SHAFT.y) - .1, p.z));
  float bars = max(length(vec2(abs(p.x) - HALF_WIDTH * .29, p.z + BOARD * .5)) - BAR_RADIUS,
    abs(p.y - (DOOR + CORNICE + 1.2) * .5) - (CORNICE - DOOR - 1.9) * .5);

  vec2 t = vec2(p.x, p.z - TRAY.y);
  float lining = roundRect(t, TRAY, .05), gate = max(abs(p.x) - HALF_WIDTH, p.z - 1.);
  float rails = eased(max(roundRect(t, TRAY + BOARD + .02, .25), -min(lining, gate)), p.y - RIM);

  vec2 nearest = opU(opU(vec2(walls, WALLS), vec2(cornice, TRIM)), opU(vec2(baffles, BAFFLES), vec2(rails, RAILS)));
  float backing = max(max(s.y + SHAFT.y - FELT_TOP, ring - .1), p.y - CORNICE);
  nearest = opU(nearest, opU(vec2(min(max(lining - .1, p.y - FELT_TOP), ramp), FELT), vec2(bars, BRASS)));
  nearest = opU(nearest, vec2(backing, BACKING));
  return vec2(nearest.x * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 MAPLE = vec3(.74, .6, .42), BRASS_COLOR = vec3(.92, .82, .56);
  return m == FELT ? SECOND * .78 + .03 : m == BRASS ? BRASS_COLOR : m == BAFFLES || m == TRIM ? MAPLE : COLOR;
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == FELT ? vec4(.95, 0., .2, 0.) : m == BRASS ? vec4(.3, 1., 0., 0.) : vec4(.42, 0., 0., 0.);
}

float relief(float m, vec3 p) { return 0.; }

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
#ifndef DR_REFLECTED  // A reflection is too blurred to show any.
  const float FINGER = .95, FINE = 1.15;
  vec3 p = hit.position / SCALE, lean = abs(hit.normal);
  float m = hit.material;
  footprint /= SCALE;
  vec2 beyond = m == RAILS ? abs(vec2(p.x, p.z - TRAY.y)) - TRAY : abs(inShaft(p)) - SHAFT;
  bool isSide = beyond.x > beyond.y;

  // The grain runs up the walls, along each rail, and down the baffles.
  vec2 onBoard = isSide ? vec2(p.z, p.y + beyond.x) : vec2(p.x, p.y + beyond.y);
  bool isUpright = m == WALLS || (m == TRIM && p.y < CORNICE - .3);
  vec2 onBaffle = vec2(p.x * 1.2, p.z + p.y - abs(p.x) * BAFFLE_DROP / HALF_WIDTH);
  vec2 uv = isUpright ? vec2(p.y, onBoard.x + onBoard.y - p.y) : m == BAFFLES ? onBaffle : onBoard;
  vec4 board = drRandom(vec3(m, isSide ? sign(p.x) : 2. + sign(p.z), floor(SEED * 99.)));
  float contrast = m == BAFFLES || m == TRIM ? .45 : 1.;
  DrSpecies species = DrSpecies(surface.albedo, .42, .7 * contrast, .16 * contrast, .09, vec2(.4, .018), vec2(.8, .2),
    contrast, vec2(.3, .014), .1);
  DrWood wood = drWood(species, uv * FINE, board, vec3(0), footprint * FINE);

  // Finger joints show end grain at the corners, which drinks the oil and is darker.
  float pitch = m == RAILS ? RIM / 3. : FINGER, inCorner = m == WALLS || m == RAILS ? min(beyond.x, beyond.y) : -1.;
  float isEnd = step(0., inCorner) * step(.5, fract(p.y / pitch * .5 + (isSide ? .5 : 0.)));
  float glue = step(-.01, inCorner) * drLine(min(every(p.y + .002, pitch), abs(inCorner) + 1. - isEnd), .008, footprint);
  // Handling has rubbed the eased edges pale.
  vec4 wear = drSpeckle(uv, 2.7, footprint);
  float edge = drSaturate(5. * (1. - max(lean.x, max(lean.y, lean.z)))) * (m == BAFFLES ? 0. : 1.);
  vec3 color = wood.color * (.88 + .24 * board.z) * (1. - .5 * isEnd) * (1. - .6 * glue)
    * (1. + edge * smoothstep(-.6, .6, wear.x) * vec3(.6, .65, .6));

  DrSurface level = drBaseSurface(color, drNormalOf(wood.slope), .36 + .25 * wood.pores + .05 * wear.y + .15 * isEnd);
  level.f0 = .03;
  DrSurface felt = drLevelled(surface);
  drAddFelt(felt, vec2(p.x, p.z - p.y), footprint, 1.);
  if (m == FELT) level = felt;
  if (m == BRASS) level = drBaseSurface(surface.albedo * (.8 + .2 * wear.x), vec3(0, 1, 0), .3 + .08 * wear.y);
  drCover(surface, level);
#endif
}
