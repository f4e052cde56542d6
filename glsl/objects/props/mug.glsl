// A thrown stoneware mug of coffee, 9.2 cm tall, dipped in two glazes. The handle is toward +x.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#define HAS_COAT

const float GLAZE = 1., CLAY = 2., COFFEE = 3.;

vec2 map(vec3 p) {
  const float OUTER_RADIUS = 4.1, HALF_WALL = .2, LIP_Y = 9., BASE_ROUNDING = 1.15;
  const float BELLY_Y = 3.8, BELLY_CURVE = .0085, FLARE_Y = 7., FLARE_CURVE = .03;
  const float FOOT_RADIUS = 2.85, UNGLAZED_BELOW = .42, COFFEE_Y = 7.3;
  const float HANDLE_X = 4.35, HANDLE_Y = 4.6, HANDLE_LEAN = .12, HANDLE_RADIUS = 2.3;
  const vec2 FOOT_HALF = vec2(.28, .3), STRAP_HALF = vec2(.34, .62);  // Of their cross-sections.
  const float BOUND = .93;

  p /= SCALE;
  float r = length(p.xz);
  float belly = BELLY_CURVE * (p.y - BELLY_Y) * (p.y - BELLY_Y)
    - FLARE_CURVE * max(p.y - FLARE_Y, 0.) * max(p.y - FLARE_Y, 0.);
  // The wall is the shell of an overlong cylinder, cut off at the lip.
  float body = roundRect(vec2(r + belly, p.y - 20.3), vec2(OUTER_RADIUS, 20.), BASE_ROUNDING);
  float wall = length(vec2(body + HALF_WALL, max(p.y - LIP_Y, 0.))) - HALF_WALL;
  float foot = roundRect(vec2(r - FOOT_RADIUS, p.y - FOOT_HALF.y), FOOT_HALF, .12);

  vec2 loop = vec2(p.x - HANDLE_X - HANDLE_LEAN * (p.y - HANDLE_Y), max(abs(p.y - HANDLE_Y) - .5, 0.));
  float strap = roundRect(vec2(length(loop) - HANDLE_RADIUS, p.z), STRAP_HALF, .33);
  float cup = smin(smin(wall, foot, .2), max(strap, -body - .25), .45);
  float coffee = max(body + .3, p.y - COFFEE_Y);

  vec2 nearest = opU(vec2(cup, p.y < UNGLAZED_BELOW ? CLAY : GLAZE), vec2(coffee, COFFEE));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 COFFEE_COLOR = vec3(.1, .05, .025), CREMA_COLOR = vec3(.45, .29, .15);
  const vec3 CLAY_COLOR = vec3(.62, .5, .38), LIP_COLOR = vec3(.5, .36, .22);
  const float FIRST_BAND = 2.1, BAND_SPACING = .98, BAND_HALF_WIDTH = .27;
#ifdef DR_RIG_FACE
  const float BANDS_MIDDLE = 1.6, BANDS_REACH = .95;  // They would hide a face.
#else
  const float BANDS_MIDDLE = 4.55, BANDS_REACH = 2.85;
#endif
  const float HANDLE_FROM = 4.25, FRECKLE_DARKNESS = .55;

  p /= SCALE;
  float r = length(p.xz);
  if (m == COFFEE) return mix(COFFEE_COLOR, CREMA_COLOR, smoothstep(3.3, 3.65, r + .25 * noise(p * 3.)));
  if (m == CLAY) return CLAY_COLOR * (.85 + .3 * noise(p * 14.));

  float run = noise(p * vec3(1.3, .25, 1.3));
  // The bands were brushed on as it turned, so each swells and thins by itself.
  float brush = noise(vec3(p.xz * .45, floor((p.y - FIRST_BAND) / BAND_SPACING + .5) * 5.));
  float height = p.y + .16 * run + .04 * noise(p * vec3(6, 1, 6));
  float bands = stripe(every(height - FIRST_BAND, BAND_SPACING), BAND_HALF_WIDTH * (.55 + .9 * brush), .07)
    * stripe(height - BANDS_MIDDLE, BANDS_REACH, .05);
  bool handle = p.x > HANDLE_FROM;
  bool inside = !handle && p.y > 1. && dot(n.xz, p.xz) < .2 * r;
  vec3 glaze = mix(COLOR * (.8 + .22 * run + .12 * noise(p * vec3(9, 1.2, 9)) + .03 * sin(p.y * 6.4)), SECOND,
    handle ? .12 : inside ? 1. : bands);
  // Glaze thins over the lip, where the clay shows through it, and iron in the clay leaves dark freckles.
  glaze = mix(glaze, LIP_COLOR, .7 * smoothstep(9.02, 9.2, p.y));
  return glaze * (1. - FRECKLE_DARKNESS * smoothstep(.78, .9, .6 * noise(p * 9.) + .4 * noise(p.zxy * 21.)));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  if (m == COFFEE) return vec4(.06, 0., 0., .012);
  return m == CLAY ? vec4(.85, 0., 0., .004) : vec4(.16, 0., .1, .012);
}

// The clear coat's strength and roughness.
vec2 coat(float m) {
  return vec2(m == GLAZE ? 1. : 0., .06);
}

// The rings that a potter's fingers leave. Coffee climbs the wall, where its bubbles gather, and so catches the lights.
float relief(float m, vec3 p) {
  p /= SCALE;
  float nearWall = drSquare(max(length(p.xz) - 2.3, 0.));
  if (m == COFFEE) return nearWall * nearWall * (7. + 1.2 * noise(p * 7.));
  return m == CLAY ? noise(p * 20.) : .5 * sin(p.y * 6.4) + noise(p * 1.7);
}

// The glaze follows the clay, so its reflections ripple.
void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  surface.coatNormal = surface.normal;
  drAddPatina(surface, hit, footprint, hit.material == COFFEE ? 0. : .45);
}
