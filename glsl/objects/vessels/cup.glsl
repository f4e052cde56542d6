// A dice cup of stitched leather in COLOR, lined with suede in SECOND. It has a rolled rim, a welt round its foot, a
// tooled band and a laced seam toward +z. throw/vessels/cup-shape.ts defines FLOOR, WALL and FLARE.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#include "objects/surfaces/hide.glsl"

#define RADIUS EXTRA(0)
#define HEIGHT EXTRA(1)

const float LEATHER = 1., LINING = 2.;
const float ROLL = .25, WELT = .2;

// How far outside the lining a point is, and how high.
vec2 inSection(vec3 p) { return vec2(length(p.xz) - RADIUS - FLARE * p.y, p.y); }

vec2 map(vec3 p) {
  const float BOUND = .99;
  vec2 q = inSection(p / SCALE);
  float wall = max(max(q.x - WALL, -q.y), max(min(-q.x, q.y - FLOOR), q.y - HEIGHT + ROLL));
  float rolls = min(length(q - vec2(ROLL - .04, HEIGHT - ROLL)) - ROLL, length(q - vec2(WALL - .06, WELT)) - WELT);
  bool isLined = q.x < .1 && q.y > FLOOR * .5 && wall < rolls;
  return vec2(min(wall, rolls) * BOUND * SCALE, isLined ? LINING : LEATHER);
}

vec3 albedo(float m, vec3 p, vec3 n) { return m == LINING ? SECOND : COLOR; }

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) { return m == LINING ? vec4(.92, 0., .3, 0.) : vec4(.62, 0., 0., 0.); }

float relief(float m, vec3 p) { return 0.; }

struct Thread {
  float cover;
  float shade;  // Beside it, where it pulls the leather down.
  vec2 slope;
};

// A two-ply thread of this half length, from the origin both ways `along`. It dives into a hole at each end.
Thread threadAt(vec2 p, vec2 along, float halfLength, float footprint) {
  const float HALF_WIDTH = .036, TWISTS = 11.;
  vec2 across = vec2(-along.y, along.x), q = vec2(dot(p, along), dot(p, across));
  vec2 beyond = vec2(q.x - clamp(q.x, -halfLength, halfLength), q.y);
  float away = length(beyond), ply = drFastSin(vec3((q.x + 1.3 * q.y) * TWISTS)).x * drBandLimit(2. * TWISTS, footprint);
  vec2 slope = along * (.6 * q.x / halfLength + .45 * ply) + across * .9 * q.y / HALF_WIDTH;
  float hole = drFalloff(.03, .1, length(vec2(abs(q.x) - halfLength - .03, q.y)));
  float cover = drLine(away, HALF_WIDTH + .005 * ply, max(footprint, .015)) * (1. - .8 * hole);
  return Thread(cover, max(hole, .6 * drFalloff(HALF_WIDTH, .13, away)), slope);
}

// A groove along the line `away` = 0: its depth from 0 to 1, and the slope of its sides.
vec2 groove(float away, float halfWidth, float footprint) {
  float width = max(halfWidth, footprint), t = clamp(away / width, -1., 1.), rest = 1. - t * t;
  return vec2(rest * rest, -2. * t * rest) * halfWidth / width;
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
#ifndef DR_REFLECTED  // A reflection is too blurred to show any.
  const float PITCH = .42, LACE_PITCH = .62, SEAM_ANGLE = .5, DIAMOND = 1.05, GRAIN = .95;
  const vec3 THREAD = vec3(.5, .37, .2);
  vec3 p = hit.position / SCALE;
  footprint /= SCALE;
  vec2 q = inSection(p), turned = rot(SEAM_ANGLE) * p.xz;
  float girth = RADIUS + WALL + FLARE * HEIGHT * .5, around = atan(turned.x, turned.y) * girth;
  bool isLining = hit.material == LINING, isFlat = q.x < -.02 && q.y < FLOOR + .1;
  // The hide runs on over the rim.
  float overRim = atan(ROLL - .04 - q.x, q.y - HEIGHT + ROLL) * ROLL;
  vec2 uv = isFlat ? p.xz : vec2(around, q.y > HEIGHT - ROLL ? HEIGHT + .14 + overRim : q.y);
  vec3 sideways = normalize(vec3(p.z, 0, -p.x) + 1e-6), upward = cross(hit.normal, sideways);

  // The lining has no use for the hide, and a huge footprint ends that early.
  DrSurface hide = drHide(uv * GRAIN + SEED * 40., surface.albedo * .85, .4, isLining ? 9. : footprint * GRAIN);
  vec4 nap = drSpeckle(uv, 2.2, footprint), fuzz = drSpeckle(uv + .03 * nap.zw, 24., footprint);
  float onOutside = isLining || isFlat ? 0. : step(WALL - .05, q.x);

  // A band of diamonds is pressed in between creases, and antique stain has stayed in every hollow.
  float fromBand = q.y + .015 * nap.z - HEIGHT * .45, halfBand = HEIGHT * .45 - 1.55;
  vec2 lattice = vec2(around + .7 * fromBand, around - .7 * fromBand) + .02 * nap.xy;
  vec2 toLattice = (fract(lattice / DIAMOND) - .5) * DIAMOND;
  float inBand = onOutside * step(abs(fromBand), halfBand) * step(.55, abs(around));
  vec2 rising = groove(toLattice.x, .085, footprint) * inBand, falling = groove(toLattice.y, .085, footprint) * inBand;
  vec2 crease = groove(abs(abs(fromBand) - halfBand - .11) - .11, .06, footprint) * onOutside;
  vec2 seam = groove(around + .012 * nap.y, .09, footprint) * (isFlat ? 0. : 1.);
  float creaseSide = sign(abs(fromBand) - halfBand - .11) * sign(fromBand);
  vec2 slope = 1.5 * hide.normal.xz + .45 * vec2(rising.y + falling.y, .7 * (rising.y - falling.y))
    + vec2(.9 * seam.y, .6 * crease.y * creaseSide) + .5 * inBand * toLattice.yx * vec2(.1, -.1);
  float stain = max(max(.62 * max(rising.x, falling.x), .7 * crease.x), .93 * seam.x);

  // Saddle stitches hold the rim and the foot, and a cross-stitch laces the seam.
  float fromRow = q.y > HEIGHT * .5 ? q.y - HEIGHT + 2. * ROLL + .27 : q.y - 2. * WELT - .3;
  bool isLace = abs(around) < .42 && abs(q.y - HEIGHT * .5) < HEIGHT * .5 - 1.;
  vec2 cell = isLace ? vec2(around, (fract(q.y / LACE_PITCH) - .5) * LACE_PITCH)
    : vec2((fract(around / PITCH) - .5) * PITCH, fromRow);
  vec2 along = isLace ? vec2(.8, .6 * sign(cell.x * cell.y + 1e-6)) : vec2(.96, .28);
  Thread thread = threadAt(cell + .014 * nap.wz, along, isLace ? .34 : .13, footprint);
  float isSewn = isFlat || abs(q.y - HEIGHT * .5) > HEIGHT * .5 - 2. * WELT ? 0. : 1., cover = thread.cover * isSewn;

  // Hands have burnished the rolled edges, and dirt lies in the folds under them.
  float onRoll = isLining || isFlat ? 0. : smoothstep(-.1, .1, max(q.y - HEIGHT + 2. * ROLL, 2. * WELT - q.y));
  float fold = onOutside * drFalloff(0., .22, min(abs(q.y - HEIGHT + 1.9 * ROLL), abs(q.y - 1.9 * WELT)));
  float scuffed = onRoll * smoothstep(0., .9, nap.x + .6 * fuzz.x);
  vec3 leather = hide.albedo * (1. - stain) * (1. - .55 * fold) * (1. - .25 * onRoll + scuffed * vec3(.7, .85, .9));
  vec3 suede = (surface.albedo * .8 + .008) * exp(.16 * nap.x + .17 * fuzz.x + .12 * fuzz.y) * (1. - .6 * seam.x);
  vec3 color = (isLining ? suede : leather) * (1. - .75 * thread.shade * isSewn);
  slope = mix(isLining ? .2 * fuzz.zw + .05 * nap.zw : slope * (1. - .4 * onRoll), thread.slope, cover);

  surface.albedo = mix(color, THREAD * (1. + .25 * nap.y + .2 * fuzz.x), cover);
  surface.roughness = mix(isLining ? surface.roughness : hide.roughness - .09 * onRoll + .2 * (stain + scuffed), .7, cover);
  surface.f0 = isLining ? .008 : hide.f0 * (1. - .8 * stain);
  surface.normal = normalize(hit.normal + sideways * slope.x + upward * slope.y);
#endif
}
