// A leaf of paper with its top toward -z. uTex0 is its ink.
// EXTRA: half its width, half its length, how far its ends curl up, its age from 0 to 1.
#include "objects/props/common.glsl"

#define HALF vec2(EXTRA(0), EXTRA(1))
#define CURL EXTRA(2)
#define AGE EXTRA(3)
// A sheet as small as this is a sticky note, and lies flat along its top.
#define STUCK (HALF.x < 4. ? HALF.y : 0.)

// Thicker than real paper, whose edge would alias into a dotted line.
const float HALF_THICKNESS = .016;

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

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 STAIN_TINT = vec3(.7, .55, .36);
  const float STAIN_WIDTH = 2.2;
  p /= SCALE;
  vec3 at = p + SEED * 17.;
  float edge = smoothstep(-STAIN_WIDTH, 0., roundRect(p.xz, HALF, 1.));
  float pulp = .5 * fibres(at) + .5 * noise(at * 7.), damp = fbm(at * .45) + .07 * pulp, speck = noise(at * 19.);
  // A stain dries with a dark rim, foxing is a scatter of spots, and a torn edge is dirty.
  float tide = .45 * smoothstep(.58, .6, damp) + .5 * drFalloff(0., .022, abs(damp - .6));
  float foxing = smoothstep(.8, .95, speck * .55 + pulp * .25 + damp * .42);
  float dirt = smoothstep(-.1 - .25 * pulp, 0., outlineAt(p.xz));
  float stain = AGE * (.5 * edge * edge + .5 * tide + .8 * foxing + .7 * dirt);
  vec3 paper = COLOR * (.9 + (.1 + .1 * AGE) * pulp + .06 * speck) * mix(vec3(1.), STAIN_TINT, min(stain, 1.));
  // A hand never follows a true line, and ink creeps along the fibres.
  const float TREMOR = .008, BLEED = .013;
  vec2 written = p.xz + TREMOR * drNoiseGradient(p.xz * 1.7).yz + BLEED * (vec2(speck, pulp) - .5);
  vec4 ink = textureLod(uTex0, written / HALF * .5 + .5, 0.);
  // The pen runs wet and dry, and old ink has faded in patches.
  float flow = drSaturate(.62 + .3 * pulp + (.3 + .4 * AGE) * noise(at * 1.1) - (.08 + .35 * AGE) * speck);
  return paper * mix(vec3(1.), ink.rgb, n.y > .5 ? ink.a * flow : 0.);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.85, 0., .3, .003);
}

// Fibres, gentle waves and creases, and on an old sheet the folds.
float relief(float m, vec3 p) {
  const float FOLD_HALF_WIDTH = .8, FOLD_SLOPE = 70., WAVE_HEIGHT = 14., AGED_WAVE_HEIGHT = 30., CREASE_HEIGHT = 4.5;
  p /= SCALE;
  float folds = min(abs(p.x), FOLD_HALF_WIDTH) + min(abs(p.z), FOLD_HALF_WIDTH);
  // Paper bends along straight lines.
  vec3 lines = vec3(dot(p.xz, vec2(.13, .07)), dot(p.xz, vec2(-.05, .17)), dot(p.xz, vec2(.19, -.14))) + SEED * 7.;
  float waves = noise(p * .55), creases = dot(min(abs(fract(lines + .07 * waves) - .5), .12), vec3(1., -.8, .6));
  // Crumpling leaves a net of sharp ridges.
  vec2 net = abs(fract(vec2(dot(p.xz, vec2(.43, .31)), dot(p.xz, vec2(-.37, .61))) + 1.1 * waves + lines.zx) - .5);
  float crumple = (4. + 30. * AGE) * (min(net.x, .25) - min(net.y, .2)) * noise(p * .9 + 7.) * 2.;
  float tooth = 1.1 * noise(p * 22.) + 2.2 * AGE * noise(p * 5.) + crumple;
  return tooth + (WAVE_HEIGHT + AGED_WAVE_HEIGHT * AGE) * (waves + CREASE_HEIGHT * creases) + FOLD_SLOPE * AGE * folds;
}
