// Wear, different on each die: it yellows, gathers grime, and takes a thumbprint, hairline scratches and nicks.
#include "objects/dice/die.glsl"

// How much of a pixel one straight scratch covers. `random` places it on the face.
float drHairline(vec2 q, vec4 random, float footprint) {
  const float HALF_WIDTH = .0035;
  vec2 along = normalize(random.xy - .5 + 1e-4), offset = q - (random.zw - .5) * DR_FACE_RADIUS * DR_SIZE;
  float far = dot(offset, along), away = abs(along.x * offset.y - along.y * offset.x + (random.z - .5) * far * far);
  float spread = max(HALF_WIDTH, footprint * .7);
  return drSaturate(1. - away / spread) * HALF_WIDTH / spread * drFalloff(0., .15 + .4 * random.x, abs(far));
}

// `onEdge` is 1 on a rounded edge and 0 on a face; `smudge` is noise from 0 to 1.
void drWearDie(inout DrSurface surface, DrDiePoint at, float onEdge, float smudge) {
  const float MIN_YELLOWING = -.5, MAX_YELLOWING = 1.7, GRIME = 1.9;
  const float PRINT_RIDGES = 21., PRINT_ROUGHNESS = .13, HAIRLINE_ROUGHNESS = .3;
  const float NICK_CELL = .12, NICK_FRACTION = .16, NICK_SLOPE = .4, NICK_ROUGHNESS = .25;
  float age = .45 + .55 * fract(DR_PATTERN_SEED.y * 7.);
  vec4 random = drRandom(vec3(at.face.index, DR_PATTERN_SEED.xz * 900.));

  vec2 fromThumb = (at.onFace - (random.wx - .5) * DR_FACE_RADIUS * DR_SIZE * 1.6) * vec2(1, .75);
  float ridges = drFastSin(vec3(length(fromThumb) * PRINT_RIDGES + smudge * .6)).x * drBandLimit(40., at.footprint);
  float print = drFalloff(.1, .55, length(fromThumb)) * (.55 + .45 * ridges) * smudge * age;
  float hairlines = drHairline(at.onFace, random, at.footprint)
    + drHairline(at.onFace, fract(random.yzwx * 13.), at.footprint) * age;

  vec3 cell = floor(at.position / NICK_CELL);
  vec4 blow = drRandom(cell + floor(DR_PATTERN_SEED * 900.));
  vec3 fromBlow = (at.position / NICK_CELL - cell - .3 - .4 * blow.xyz) / (.16 + .14 * blow.x);
  float nearEdge = max(onEdge, drFalloff(0., DR_EDGE + .05, at.fromEdge));
  float nick = step(blow.w, NICK_FRACTION * age) * nearEdge * drFalloff(.7, 1., length(fromBlow));
  surface.normal = normalize(surface.normal - fromBlow * (nick * NICK_SLOPE));
  surface.roughness += PRINT_ROUGHNESS * print + HAIRLINE_ROUGHNESS * hairlines + NICK_ROUGHNESS * nick;

  // Dirt and age show on a pale die, and deepen the colour that it has. On a dark one, damage shows pale.
  float paleness = drSquare(drLuminance(surface.albedo));
  float grime = age * (nearEdge * smudge * smudge * .6 + print * .7) + hairlines + .25 * nick;
  float stain = mix(MIN_YELLOWING, MAX_YELLOWING, drSquare(DR_PATTERN_SEED.z)) + GRIME * grime;
  surface.albedo *= 1. - min(stain * paleness, 2.5) * surface.albedo * (1. - surface.albedo);
  surface.albedo += (hairlines + nick) * .07 * drFalloff(0., .1, paleness);
}
