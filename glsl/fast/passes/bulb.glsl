// Draws a small light as a bokeh disc.
#include "lib/bokeh.glsl"

uniform vec4 drDisc;  // Centre, the bulb's own radius and the blur's, in pixels.
uniform vec2 drOffAxis;  // From the middle of the frame; 1 long at a corner.
uniform vec3 drColor;
uniform vec2 drHiddenBefore;
uniform sampler2D drPropsDefocus;
uniform vec2 drPropsUv;

out vec4 drLight;

// Each point of the disc looks at the bulb from its own point of the lens, so an edge near the bulb cuts the disc.
float drHidden() {
  const float DR_PARALLAX = .3, DR_TAP_SPACING = .16;  // Fractions of the disc's radius.
  const float DR_DIMS_FROM = 3., DR_DARK_AT = 8.;  // Hidden taps, of the nine.
  float hidden = 0.;
  for (int i = 0; i < 9; i++) {
    vec2 at = mix(drDisc.xy, gl_FragCoord.xy, DR_PARALLAX) + vec2(i % 3 - 1, i / 3 - 1) * drDisc.w * DR_TAP_SPACING;
    vec2 props = textureLod(drPropsDefocus, at * drPropsUv, 0.).xy;
    hidden += props.y * drFalloff(drHiddenBefore.x, drHiddenBefore.y, props.x / max(props.y, 1e-3));
  }
  return smoothstep(DR_DIMS_FROM, DR_DARK_AT, hidden);
}

void main() {
  const float DR_CLIPPING = .5;
  float radius = drBokehRadius(drDisc.z, drDisc.w), away = distance(gl_FragCoord.xy, drDisc.xy);
  float edge = drBokehEdge(drDisc.z, drDisc.w);
  float disc = drFalloff(radius - edge, radius + edge, away);
  // The lens's barrel clips a disc toward the corners, into a cat's eye.
  vec2 barrel = drDisc.xy - drOffAxis * length(drOffAxis) * drDisc.w * DR_CLIPPING;
  disc *= drFalloff(radius - edge, radius + edge, distance(gl_FragCoord.xy, barrel));
  float rim = .86 + .36 * pow(drSaturate(away / radius), 6.);  // Spherical aberration.
  drLight = vec4(drBokehRadiance(drColor, drDisc.z, radius) * disc * rim * (1. - drHidden()), 0);
}
