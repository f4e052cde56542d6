// A twin-bell alarm clock, 7 cm across, facing +z, at nine minutes past ten. uTex0 is the print on its dial.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#define HAS_COAT

const float ENAMEL = 1., CHROME = 2., DIAL = 3., HANDS = 4.;
const float CENTRE = 4.;

vec2 map(vec3 p) {
  const vec2 DRUM_HALF = vec2(3.5, 1.7);  // Radius and half depth.
  const float DIAL_RADIUS = 3.1, DIAL_Z = 1.15, BEZEL_RADIUS = 3.22, BEZEL_Z = 1.62, BEZEL_TUBE = .2;
  const float BELL_TILT = -.55, BELL_DISTANCE = 3.85, BELL_RADIUS = 1.6, POST_RADIUS = .16;
  const vec3 FRONT_LEG_TOP = vec3(1.7, -2.8, .8), FRONT_FOOT = vec3(2.45, -3.78, 1.1);
  const vec3 BACK_LEG_TOP = vec3(0., -3., -1.), BACK_FOOT = vec3(0., -3.8, -1.7);
  const float HANDLE_Y = 3.9, HANDLE_RADIUS = 2.9, HANDLE_WIRE = .1, HANDLE_FROM = 4.5;
  const vec2 HOUR_TAIL = vec2(.3, -.2), HOUR_TIP = vec2(-1.45, 1.);
  const vec2 MINUTE_TAIL = vec2(-.35, -.25), MINUTE_TIP = vec2(2.1, 1.5);
  const float HOUR_HALF_WIDTH = .085, MINUTE_HALF_WIDTH = .055, HUB_RADIUS = .2, HANDS_Z = 1.3;

  p = p / SCALE - vec3(0., CENTRE, 0.);
  float r = length(p.xy);
  float well = max(r - DIAL_RADIUS, DIAL_Z - p.z);
  float drum = roundRect(vec2(r, p.z), DRUM_HALF, .6);
  vec2 nearest = vec2(max(drum, -well), r < 3.12 && p.z > 0. ? DIAL : ENAMEL);

  vec3 side = vec3(abs(p.x), p.yz);
  vec3 bell = vec3(rot(BELL_TILT) * side.xy - vec2(0., BELL_DISTANCE), p.z);
  nearest = opU(nearest, vec2(smax(length(bell + vec3(0., .35, 0.)) - BELL_RADIUS, -bell.y, .12), ENAMEL));

  float bezel = length(vec2(r - BEZEL_RADIUS, p.z - BEZEL_Z)) - BEZEL_TUBE;
  float leg = sdRoundCone(side, FRONT_LEG_TOP, FRONT_FOOT, .13, .22);
  leg = min(leg, sdRoundCone(p, BACK_LEG_TOP, BACK_FOOT, .13, .2));
  float post = sdCapsule(bell, vec3(0., -.6, 0.), vec3(0., 1.5, 0.), POST_RADIUS);
  float hoop = length(vec2(length(p.xy - vec2(0., HANDLE_Y)) - HANDLE_RADIUS, p.z)) - HANDLE_WIRE;
  float handle = max(hoop, HANDLE_FROM - p.y);
  float hammer = sdRoundCone(p, vec3(0., 3.4, 0.), vec3(0., 4.3, 0.), .05, .22);
  nearest = opU(nearest, vec2(min(min(min(bezel, leg), min(post, handle)), hammer), CHROME));

  float hourHand = segment(p.xy, HOUR_TAIL, HOUR_TIP) - HOUR_HALF_WIDTH;
  float minuteHand = segment(p.xy, MINUTE_TAIL, MINUTE_TIP) - MINUTE_HALF_WIDTH;
  float hands = min(hourHand, minuteHand);
  nearest = opU(nearest, vec2(max(min(hands, r - HUB_RADIUS), abs(p.z - HANDS_Z) - .04), HANDS));
  return vec2(nearest.x * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 CHROME_COLOR = vec3(.88, .88, .86), HANDS_COLOR = vec3(.1);
  const float DIAL_WIDTH = 6.2;
  p = p / SCALE - vec3(0., CENTRE, 0.);
  if (m == DIAL) {
    vec4 ink = textureLod(uTex0, vec2(p.x, -p.y) / DIAL_WIDTH + .5, 0.);
    return SECOND * mix(vec3(1.), ink.rgb, ink.a);
  }
  return m == ENAMEL ? COLOR : m == CHROME ? CHROME_COLOR : HANDS_COLOR;
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == CHROME ? vec4(.14, 1., 0., 0.) : m == ENAMEL ? vec4(.3, 0., 0., .003) : vec4(.6, 0., .1, 0.);
}

// Strength and roughness. Not physical: the clear coat on the dial stands in for its glass.
vec2 coat(float m) {
  return vec2(m == CHROME ? 0. : 1., m == ENAMEL ? .09 : .03);
}

float relief(float m, vec3 p) {
  return noise(p * 3.);
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) { drAddPatina(surface, hit, footprint, .5); }
