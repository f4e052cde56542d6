// A small light as the disc that the lens makes of it.
#include "lib/math.glsl"

uniform vec4 drDisc;  // Centre, the bulb's own radius and the blur's, in pixels.
uniform vec3 drColor;
uniform vec2 drHiddenBefore;
uniform sampler2D drCoarse;
uniform sampler2D drCoarseDefocus;
uniform vec2 drCoarseUv;

layout(location = 0) out vec4 drLight;
layout(location = 1) out vec2 drDefocus;

void main() {
  vec2 uv = gl_FragCoord.xy * drCoarseUv;
  float hidden = textureLod(drCoarse, uv, 0.).a * smoothstep(drHiddenBefore.y, drHiddenBefore.x, textureLod(drCoarseDefocus, uv, 0.).x);
  float radius = max(max(drDisc.z, drDisc.w), .7), away = distance(gl_FragCoord.xy, drDisc.xy);
  // A bulb's light comes from a point within it, so the edge is crisper than its size suggests.
  float edge = .7 + .2 * min(drDisc.z, drDisc.w);
  float disc = smoothstep(radius + edge, radius - edge, away);
  float rim = .9 + .2 * pow(drSaturate(away / radius), 6.);  // Spherical aberration.
  drLight = vec4(drColor * drSquare(drDisc.z / radius) * disc * rim * (1. - hidden), 0);
  drDefocus = vec2(0);
}
