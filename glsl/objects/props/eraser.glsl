// A bevelled two-tone eraser, 4.6 cm long, along x, with one corner rubbed round and grey. uTex0 is its stamp.
#include "objects/props/common.glsl"

const float ERASER_HALF_HEIGHT = .45, ERASER_SLANT = .8;

vec2 map(vec3 p) {
  const float HALF_LENGTH = 1.95, HALF_WIDTH = .92;
  const float SLANT_COSINE = .78;  // Turns a distance along x into one square to the slanted end.
  const vec3 WORN_CORNER = vec3(-1.95, .1, .62), WORN_NORMAL = vec3(-.72, -.1, .686);
  p /= SCALE;
  float y = p.y - ERASER_HALF_HEIGHT;
  float section = roundRect(vec2(p.z, y), vec2(HALF_WIDTH, ERASER_HALF_HEIGHT), .04);
  float block = smax(section, (abs(p.x - y * ERASER_SLANT) - HALF_LENGTH) * SLANT_COSINE, .05);
  float worn = dot(p - WORN_CORNER, WORN_NORMAL);
  return vec2(smax(block, worn, .35) * SCALE, 1.);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 SMUDGE_CENTER = vec3(-2.1, .2, .7), SMUDGE_COLOR = vec3(.24, .23, .24), STAMP_COLOR = vec3(.12, .1, .12);
  const vec2 STAMP_HALF = vec2(1.7, .62);
  const float SEAM_FROM = .6, SEAM_TO = .63;  // Where the two colours meet.
  p /= SCALE;
  float pastSeam = smoothstep(SEAM_FROM, SEAM_TO, p.x - (p.y - ERASER_HALF_HEIGHT) * ERASER_SLANT);
  float grit = noise(p * 26.), blotch = noise(p * 3.5 + SEED * 9.);
  vec3 rubber = mix(COLOR, SECOND, pastSeam) * (.86 + .12 * blotch + (.08 + .14 * pastSeam) * grit);
  vec4 stamp = textureLod(uTex0, (p.xz - vec2(.36, 0)) / STAMP_HALF * .5 + .5, .7);
  rubber = mix(rubber, STAMP_COLOR, stamp.a * step(.9, n.y) * drSaturate(.25 + .9 * blotch + .3 * grit));
  // Graphite lies in streaks on the worn corner, and along the edges.
  float edge = 1. - max(abs(n.y), abs(n.z)), streaks = noise(p * vec3(2.5, 11., 11.));
  float graphite = drFalloff(.2, 1.3, distance(p, SMUDGE_CENTER)) * (.35 + .65 * streaks)
    + .35 * edge * streaks * blotch;
  return mix(rubber, SMUDGE_COLOR, .8 * min(graphite, 1.));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.8, 0., .08, .004);
}

float relief(float m, vec3 p) {
  return noise(p * 28.) + 3. * noise(p * 5.);
}
