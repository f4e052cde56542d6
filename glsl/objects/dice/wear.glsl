// Wear, different on each die: it yellows, gathers grime, and takes a thumbprint, hairline scratches and nicks.
#include "objects/dice/die.glsl"

// How much of a pixel one straight scratch covers. `chance` places it on the face.
float drHairline(vec2 q, vec4 chance, float footprint) {
  const float HALF_WIDTH = .0035;
  vec2 along = normalize(chance.xy - .5 + 1e-4), offset = q - (chance.zw - .5) * DR_FACE_RADIUS * DR_SIZE;
  float far = dot(offset, along), away = abs(along.x * offset.y - along.y * offset.x + (chance.z - .5) * far * far);
  float spread = max(HALF_WIDTH, footprint * .7);
  return drSaturate(1. - away / spread) * HALF_WIDTH / spread * drFall(0., .15 + .4 * chance.x, abs(far));
}

// `onEdge` is 1 on a rounded edge and 0 on a face; `smudge` is noise from 0 to 1.
void drWearDie(inout DrSurface surface, DrDiePoint at, float onEdge, float smudge) {
  const float LEAST_YELLOWING = -.5, MOST_YELLOWING = 1.7, GRIME = 1.9;
  const float PRINT_RIDGES = 21., PRINT_ROUGHNESS = .13, HAIRLINE_ROUGHNESS = .3;
  const float NICK_CELL = .12, NICK_SHARE = .16, NICK_SLOPE = .4, NICK_ROUGHNESS = .25;
  float age = .45 + .55 * fract(DR_PATTERN_SEED.y * 7.);
  vec4 chance = drRandom(vec3(at.face.index, DR_PATTERN_SEED.xz * 900.));

  vec2 fromThumb = (at.onFace - (chance.wx - .5) * DR_FACE_RADIUS * DR_SIZE * 1.6) * vec2(1, .75);
  float ridges = drWave(vec3(length(fromThumb) * PRINT_RIDGES + smudge * .6)).x * drResolved(40., at.footprint);
  float print = drFall(.1, .55, length(fromThumb)) * (.55 + .45 * ridges) * smudge * age;
  float hairlines = drHairline(at.onFace, chance, at.footprint)
    + drHairline(at.onFace, fract(chance.yzwx * 13.), at.footprint) * age;

  vec3 cell = floor(at.position / NICK_CELL);
  vec4 blow = drRandom(cell + floor(DR_PATTERN_SEED * 900.));
  vec3 fromBlow = (at.position / NICK_CELL - cell - .3 - .4 * blow.xyz) / (.16 + .14 * blow.x);
  float nearEdge = max(onEdge, drFall(0., DR_EDGE + .05, at.fromEdge));
  float nick = step(blow.w, NICK_SHARE * age) * nearEdge * drFall(.7, 1., length(fromBlow));
  surface.normal = normalize(surface.normal - fromBlow * (nick * NICK_SLOPE));
  surface.roughness += PRINT_ROUGHNESS * print + HAIRLINE_ROUGHNESS * hairlines + NICK_ROUGHNESS * nick;

  // Dirt and age show on a pale die, and deepen the colour that it has. On a dark one, damage shows pale.
  float paleness = drSquare(drLuminance(surface.albedo));
  float grime = age * (nearEdge * smudge * smudge * .6 + print * .7) + hairlines + .25 * nick;
  float stain = mix(LEAST_YELLOWING, MOST_YELLOWING, drSquare(DR_PATTERN_SEED.z)) + GRIME * grime;
  surface.albedo *= 1. - min(stain * paleness, 2.5) * surface.albedo * (1. - surface.albedo);
  surface.albedo += (hairlines + nick) * .07 * drFall(0., .1, paleness);
}
