// A leaf of paper with its top toward -z. uTex0 is its ink.
// EXTRA: half its width, half its length, how far its ends curl up, its age from 0 to 1.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#include "objects/surfaces/paper.glsl"

#define HALF vec2(EXTRA(0), EXTRA(1))
#define CURL EXTRA(2)
#define AGE EXTRA(3)
// A sheet as small as this is a sticky note, and lies flat along its top.
#define STUCK (HALF.x < 4. ? HALF.y : 0.)

// Thicker than real paper, whose edge would alias into a dotted line.
const float HALF_THICKNESS = .016;
const vec3 STAIN_TINT = vec3(.7, .55, .36);

// The distance to its outline, which on an old sheet is worn away and torn.
float outlineAt(vec2 p) {
  const float WORN = .06, TORN = .014;
  vec3 sway = drFastSin(vec3(p.y * .37, p.x * .18, (p.x - p.y) * .83));
  vec3 bites = drFastSin(vec3(p.x * .3, p.y * .21, (p.x + p.y) * 1.3) + sway * vec3(.16, .32, .3));
  float tears = abs(bites.z + sway.z * .6) * (1.2 + bites.x);
  return roundRect(p, HALF, .03 + AGE * .3) + AGE * (WORN * (bites.x + bites.y + 2.) + TORN * tears);
}

vec2 map(vec3 p) {
  const float CURL_LENGTH = 4., EDGE_WIDTH = 1.6, EDGE_LIFT = .3;
  const float OUTLINE_BOUND = .7, BOUND = .85;
  p /= SCALE;
  float foot = max(abs(p.z + STUCK) - HALF.y - STUCK + CURL_LENGTH, 0.) / CURL_LENGTH;
  float across = p.x / HALF.x;
  // Its corners curl up, and its ends ripple.
  float ripple = drFastSin(vec3(p.x * .16 + SEED)).x;
  float lift = CURL * min(foot * foot * foot, 1.)
    * (.2 + .62 * drSquare(across * across) - .06 * across + .12 * ripple);
  float outline = outlineAt(p.xz);
  // Its sides stand off the desk here and there, and so cast a thin, uneven shadow.
  float side = drSaturate(1. + (abs(p.x) - HALF.x) / EDGE_WIDTH);
  float cockle = .55 + .45 * drFastSin(vec3(p.z * .19 + SEED)).x;
  lift = max(lift, STUCK > 0. ? 0. : CURL * EDGE_LIFT * side * side * cockle);
  return vec2(max(abs(p.y - HALF_THICKNESS - lift) - HALF_THICKNESS, outline * OUTLINE_BOUND) * BOUND * SCALE, 1.);
}

// The paper alone, darker toward its edges if it is old.
vec3 albedo(float m, vec3 p, vec3 n) {
  const float STAIN_WIDTH = 2.2;
  float edge = smoothstep(-STAIN_WIDTH, 0., roundRect(p.xz / SCALE, HALF, 1.));
  return COLOR * mix(vec3(1.), STAIN_TINT, .45 * AGE * edge * edge);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.85, 0., .3, .003);
}

// Gentle waves and creases, and on an old sheet the folds.
float relief(float m, vec3 p) {
  const float FOLD_HALF_WIDTH = .8, FOLD_SLOPE = 70., WAVE_HEIGHT = 14., AGED_WAVE_HEIGHT = 30., CREASE_HEIGHT = 2.5;
  p /= SCALE;
  float folds = min(abs(p.x), FOLD_HALF_WIDTH) + min(abs(p.z), FOLD_HALF_WIDTH);
  // Paper bends along straight lines.
  vec3 lines = vec3(dot(p.xz, vec2(.13, .07)), dot(p.xz, vec2(-.05, .17)), dot(p.xz, vec2(.19, -.14))) + SEED * 7.;
  float waves = noise(p * .55), creases = dot(min(abs(fract(lines + .07 * waves) - .5), .12), vec3(1., -.8, .6));
  // Crumpling leaves a net of sharp ridges.
  vec2 net = abs(fract(vec2(dot(p.xz, vec2(.43, .31)), dot(p.xz, vec2(-.37, .61))) + 1.1 * waves + lines.zx) - .5);
  float crumple = (2. + 14. * AGE) * (min(net.x, .25) - min(net.y, .2)) * noise(p * .9 + 7.) * 2.;
  return crumple + (WAVE_HEIGHT + AGED_WAVE_HEIGHT * AGE) * (waves + CREASE_HEIGHT * creases)
    + FOLD_SLOPE * AGE * folds;
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float TREMOR = .012, BLEED = .006;
  vec2 p = hit.position.xz / SCALE, at = p + SEED * 17.;
  footprint /= SCALE;
  vec4 damp = drSpeckle(at, .33, footprint), cloud = drSpeckle(at + .7 * damp.zw, 1.3, footprint);
  vec4 spots = drSpeckle(at, 5.7, footprint), pulp = drSpeckle(at, 27., footprint);

  // A stain dries with a dark rim, foxing is a scatter of spots, and folds and torn edges are dirty.
  float wet = damp.x + .3 * cloud.x + .07 * spots.x + .03 * pulp.x - .55;
  float tide = smoothstep(-.015, .015, wet) * (.15 + .35 * exp(-abs(wet) * 14.));
  float foxing = smoothstep(.85, 1.6, spots.y + .45 * pulp.y + .5 * cloud.y);
  float margin = .22 + .1 * spots.z, dirt = drFalloff(0., margin, -outlineAt(p));
  float fold = drLine(min(abs(p.x), abs(p.y)) + .012 * spots.w, .025, footprint + .06) * (1. + pulp.w + cloud.w);
  float stain = AGE * (tide + .7 * foxing + .6 * dirt + .4 * fold + .09 * (damp.y + cloud.z + .6 * spots.z));
  surface.albedo *= pow(STAIN_TINT, vec3(1.7 * stain));

  // A hand never follows a true line, and ink creeps along the fibres. The pen runs wet and dry, and old ink has faded.
  vec2 written = p + TREMOR * cloud.zw + BLEED * pulp.zw;
  float texels = footprint * float(textureSize(uTex0, 0).x) / (2. * HALF.x);
  vec4 ink = textureLod(uTex0, written / HALF * .5 + .5, log2(texels) - 1.);
  float flow = drSaturate(.97 + .1 * pulp.x + (.07 + .14 * AGE) * (cloud.y + .6 * spots.x) - AGE * .3 * fold);
  surface.albedo *= drSrgbToLinear(mix(vec3(1.), ink.rgb, hit.normal.y > .5 ? ink.a * flow : 0.));
  drAddPaper(surface, at, footprint, .25 + .9 * AGE);
}
