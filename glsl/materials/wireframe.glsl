// A frame of glowing edges round thin smoked panes: bright in front, dim behind.
#define DR_CLEAR
#define DR_HOLLOW  // Rays go straight through, and `transmission` is that of both panes.
#define DR_LINE_WIDTH drFirstParams[5].x
#include "objects/dice/die.glsl"

vec3 drDieTint() { return DR_COLOR * .35; }

vec3 drPane() { return mix(DR_SECOND_COLOR, vec3(1), .45); }

// The line itself, and the light that it leaks into the pane.
vec2 drWire(float fromEdge, float footprint) {
  const float LEAK = .06, LEAK_FALLOFF = 16.;
  float beyond = fromEdge - DR_LINE_WIDTH * .5 - DR_EDGE * .3;
  return vec2(drSaturate(.5 - beyond / footprint), exp(-max(beyond, 0.) * LEAK_FALLOFF) * LEAK);
}

DrSurface drDieBody(DrDiePoint at) {
  const float FRONT_GLOW = 2.2, FRONT_LEAK = 2., BACK_GLOW = .5, BACK_LEAK = .4;
  vec3 exit = at.position + at.direction * max(drSolidInterval(at.position, at.direction).y, 0.);
  vec2 front = drWire(at.fromEdge, at.footprint);
  vec2 back = drWire(drFromEdge(drFaceOver(exit), exit), at.footprint);
  vec3 behind = DR_COLOR * (BACK_GLOW * back.x + BACK_LEAK * back.y);
  DrSurface surface = drPolished(at, DR_COLOR * .2 * front.x);
  surface.emission = mix(behind * drPane() + DR_COLOR * front.y * FRONT_LEAK, DR_COLOR * FRONT_GLOW, front.x);
  surface.transmission = drPane() * drPane() * (1. - front.x) * (1. - back.x);
  return surface;
}

DrMedium drDieMedium() { return DrMedium(1., vec3(0), 0., vec3(0), drPane() * drPane()); }
