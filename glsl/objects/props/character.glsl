// The body of the character: a used eraser in its card sleeve, 4 cm tall and facing +z, held up where its legs will be.
// uTex0 is the print on the sleeve.
#include "objects/props/common.glsl"

const float RUBBER = 1., CARD = 3.;
const float CHARACTER_HIPS = 1.05, CHARACTER_HALF_DEPTH = .6;
const float CHARACTER_SLEEVE_Y = .56;  // The middle of the card sleeve, above the hips.

vec3 fromHips(vec3 p) { return p / SCALE - vec3(0., CHARACTER_HIPS, 0.); }

vec2 map(vec3 p) {
  const vec2 BODY_HALF = vec2(1.42, 2.1);
  const float BODY_Y = 1.95, USED_ROUNDING = .8, UNUSED_ROUNDING = .16, LUMPS = .016;
  const vec3 WORN_CORNER = vec3(1.2, 3.85, .3), WORN_NORMAL = vec3(.56, .66, .5), NICK = vec3(-1.47, 3.3, .62);
  const float SLEEVE_HALF_WIDTH = 1.465, SLEEVE_HALF_HEIGHT = .66, CARD_THICKNESS = .045;
  const float BOUND = .95;

  vec3 q = fromHips(p), waves = drFastSin(q.yzx * .9 + q.zxy * .55);
  float lumps = LUMPS * (waves.x * waves.y + .5 * waves.z);
  bool used = q.y > BODY_Y && q.x > 0.;
  float outline = roundRect(q.xy - vec2(0., BODY_Y), BODY_HALF, used ? USED_ROUNDING : UNUSED_ROUNDING);
  float body = sdExtrude(outline, q.z, CHARACTER_HALF_DEPTH, .07);
  body = smax(body, dot(q - WORN_CORNER, WORN_NORMAL) + lumps, .3);
  body = max(body, .16 + 3. * lumps - distance(q, NICK));
  float aroundBody = roundRect(q.xz, vec2(SLEEVE_HALF_WIDTH, CHARACTER_HALF_DEPTH + CARD_THICKNESS), .08) + .5 * lumps;
  float sleeve = max(aroundBody, abs(q.y - CHARACTER_SLEEVE_Y - .012 * q.x) - SLEEVE_HALF_HEIGHT);
  vec2 nearest = opU(vec2(body, RUBBER), vec2(sleeve, CARD));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 sleeveColor(vec3 q, float mottle, float grit) {
  const vec3 CARD_COLOR = vec3(.86, .83, .74);
  const vec2 PRINT_HALF = vec2(1.2, .41);
  vec2 at = vec2(q.x * sign(q.z), q.y - CHARACTER_SLEEVE_Y - .012 * q.x);
  float words = textureLod(uTex0, at * vec2(1., -1.) / PRINT_HALF * .5 + .5, .7).a;
  float white = max(words, stripe(abs(at.y) - .5, .018, .008));
  // The ink has rubbed off the edges and the folds.
  float fold = smoothstep(1.33, 1.46, abs(q.x)) * step(CHARACTER_HALF_DEPTH - .1, abs(q.z));
  float scuffed = smoothstep(.75, 1.15, max(smoothstep(.54, .66, abs(at.y)), fold) * .6 + mottle * .45 + grit * .35);
  return mix(SECOND * (.85 + .25 * mottle), CARD_COLOR, max(white, scuffed)) * (.92 + .12 * grit);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 GRAPHITE = vec3(.27, .26, .27), SMUDGE_CENTER = vec3(1.3, 3.9, .35);
  const vec2 STABS = vec2(-1.02, 1.72);

  vec3 q = fromHips(p);
  float mottle = noise(q * 3.), grit = noise(q * 24.);
  if (m == CARD) return sleeveColor(q, mottle, grit);
  // It has rubbed out a lot with one corner, been held by grey fingers, and been stabbed with a pencil.
  float streaks = noise(vec3(q.x + q.y, q.x - q.y, q.z) * vec3(9., 1.6, 6.));
  float graphite = drFalloff(.2, .95, distance(q, SMUDGE_CENTER)) * (.35 + .75 * streaks);
  float edges = smoothstep(1.1, 1.45, max(abs(q.x), q.y - 2.6));
  graphite += smoothstep(.45, 1., mottle * .7 + streaks * .3 + .25 * edges) * (.25 + .3 * grit);
  graphite += drFalloff(.025, .05, min(distance(q.xy, STABS), distance(q.xy, STABS + vec2(-.13, .24))));
  return mix(COLOR * (.9 + .08 * mottle + .1 * grit), GRAPHITE, .8 * min(graphite, 1.));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == CARD ? vec4(.42, 0., 0., .0015) : vec4(.7, 0., .08, .0035);
}

float relief(float m, vec3 p) {
  return noise(p / SCALE * 22.) + 2.5 * noise(p / SCALE * 4.5);
}
