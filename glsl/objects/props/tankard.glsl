// A tankard of ale, 11.5 cm tall: oak staves in three iron hoops. The handle is toward +x.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"

const float OAK = 1., IRON = 2., FOAM = 3.;
const float STAVE = 6.2832 / 14.;  // The angle that each of the 14 staves spans.
const float TANKARD_MIDDLE = 5.6, TANKARD_HOOP_OFFSET = 4.3;  // The outer hoops are this far above and below.

vec2 map(vec3 p) {
  // Each part's cross-section, as a centre and a half size in (radius, height).
  const vec2 WALL_CENTER = vec2(4.15, 5.75), WALL_HALF = vec2(.35, 5.75);
  const vec2 FLOOR_CENTER = vec2(0., .9), FLOOR_HALF = vec2(4., .4);
  const vec2 ALE_CENTER = vec2(0., 6.), ALE_HALF = vec2(3.95, 4.6);
  const vec2 HOOP_HALF = vec2(.11, .45), LOOP_HALF = vec2(3.3, 3.3), GRIP_HALF = vec2(.45, .75);
  const float TAPER = .05, HOOP_RADIUS = 4.48, THIN_HOOP_Y = 2.9, LOOP_X = 4., HANDLE_FROM = 4.2;
  const float BOUND = .98;

  p /= SCALE;
  vec2 q = vec2(length(p.xz) + TAPER * p.y, p.y);
  float staves = min(roundRect(q - WALL_CENTER, WALL_HALF, .2), roundRect(q - FLOOR_CENTER, FLOOR_HALF, .1));
  float level = min(abs(abs(p.y - TANKARD_MIDDLE) - TANKARD_HOOP_OFFSET), abs(p.y - THIN_HOOP_Y) + .2);
  float hoops = roundRect(vec2(q.x - HOOP_RADIUS, level), HOOP_HALF, .07);
  float loop = roundRect(p.xy - vec2(LOOP_X, TANKARD_MIDDLE), LOOP_HALF, 1.9);
  float handle = max(roundRect(vec2(loop, p.z), GRIP_HALF, .35), HANDLE_FROM - q.x);

  vec2 nearest = opU(vec2(min(staves, handle), OAK), vec2(hoops, IRON));
  nearest = opU(nearest, vec2(roundRect(q - ALE_CENTER, ALE_HALF, .3), FOAM));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

// 1 on the joints between staves.
float seams(vec3 p) {
  const float WALL_WITHIN = 4.6, HALF_ANGLE = .012;  // The handle, further out, has no joints.
  return length(p.xz) < WALL_WITHIN ? stripe(every(atan(p.z, p.x), STAVE), HALF_ANGLE, HALF_ANGLE) : 0.;
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 ALE_COLOR = vec3(.55, .33, .1), FOAM_COLOR = vec3(.9, .82, .64), RUST = vec3(.24, .13, .07);
  p /= SCALE;
  float grime = fbm(p * .8), grit = noise(p * 11.);
  if (m == IRON) return mix(SECOND * (.6 + .6 * grit), RUST, smoothstep(.35, .65, .7 * grime + .3 * grit));
  if (m == FOAM) return mix(ALE_COLOR, FOAM_COLOR, smoothstep(.25, .55, fbm(p * .9)));
  float stave = hash(vec3(floor(atan(p.z, p.x) / STAVE), 3., 7.));
  float grain = .6 * noise(p * vec3(7., .3, 7.)) + .4 * noise(p * vec3(22., 1.2, 22.));
  // Damp has blackened the oak beside the iron, and spilt ale has run down it.
  float blackened = drFalloff(.3, .9 + 1.4 * grime, abs(abs(p.y - TANKARD_MIDDLE) - TANKARD_HOOP_OFFSET));
  float runs = smoothstep(.55, .8, noise(p * vec3(1.8, .14, 1.8)));
  return COLOR * (.3 + .3 * stave + .6 * grain + .35 * grime) * (1. - .55 * seams(p))
    * (1. - .4 * blackened - .2 * runs);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == IRON ? vec4(.58, .6, 0., .03) : m == FOAM ? vec4(.5, 0., .7, .02) : vec4(.55, 0., 0., .02);
}

float relief(float m, vec3 p) {
  const float RIVET_HEIGHT = 4., SEAM_DEPTH = 3.;
  p /= SCALE;
  if (m == IRON) {
    float dents = .5 * noise(p * 2.5);
    float onRivetLine = drFalloff(0., .05, every(atan(p.z, p.x), STAVE * 2.));
    return dents + RIVET_HEIGHT * onRivetLine * stripe(abs(p.y - TANKARD_MIDDLE) - TANKARD_HOOP_OFFSET, .12, .1);
  }
  return m == FOAM ? noise(p * 9.) : noise(p * vec3(9., .5, 9.)) - SEAM_DEPTH * seams(p);
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) { drAddPatina(surface, hit, footprint, .8); }
