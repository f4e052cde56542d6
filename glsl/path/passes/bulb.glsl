// Draws a bulb as its bokeh disc, which paths would find only as fireflies. Each point of the disc sees the bulb from
// its own point of the lens, so whatever is in the way cuts the disc as it would in a camera.
#include "lib/bokeh.glsl"
#include "path/lib/intersection.glsl"
#include "path/lib/sampler.glsl"

uniform vec4 drDisc;  // Centre, the bulb's own radius and the blur's, in pixels. The blur is negative if it is near.
uniform vec3 drColor;
uniform vec2 drTileCorner;  // The corner of the bulb's tile of rays.

out vec4 drLight;

float drVisible(vec2 onLens) {
  vec2 at = (onLens * .5 + .5) * float(DR_TILE), sum = vec2(0);
  for (int i = drZero; i < 25; i++) {
    vec2 texel = floor(at) + vec2(i % 5 - 2, i / 5 - 2);
    float weight = drFalloff(0., 2.5, distance(texel + .5, at));
    sum += weight * vec2(drIntersectionAt(ivec2(drTileCorner + clamp(texel, 0., float(DR_TILE - 1)))).visibility, 1);
  }
  return sum.x / sum.y;
}

void main() {
  vec2 offset = gl_FragCoord.xy - drDisc.xy;
  float blur = abs(drDisc.w), radius = drBokehRadius(drDisc.z, blur), away = length(offset);
  float edge = drBokehEdge(drDisc.z, blur);
  float disc = drFalloff(radius - edge, radius + edge, away);
  float rim = .9 + .2 * pow(drSaturate(away / radius), 6.);  // Spherical aberration.
  float visible = drVisible(offset / max(radius, away) * sign(drDisc.w));
  drLight = vec4(drBokehRadiance(drColor, drDisc.z, radius) * disc * rim * visible, 0);
}
