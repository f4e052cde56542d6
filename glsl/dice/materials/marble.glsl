// Clear resin with clouds and veins stirred into it, seen at four depths along the refracted ray.
#include "dice/die.glsl"

vec3 drDieTint() { return DR_COLOR * .5 + DR_SECOND_COLOR * .05; }

DrSurface drDieBody(DrDiePoint at) {
  vec3 start = drInBlock(at.position), stride = drInBlock(refract(at.direction, at.normal, 1. / DR_RESIN_INDEX)) - drInBlock(vec3(0));
  vec3 hue = DR_COLOR / max(max(DR_COLOR.r, max(DR_COLOR.g, DR_COLOR.b)), 1e-3);
  vec3 color = vec3(0), through = vec3(1);
  for (int i = drZero; i < 4; i++) {
    float layer = float(i), depth = .03 + layer * (.127 + .023 * layer);
    vec3 p = drStir((start + stride * depth) * .9), bands = drWave(vec3(p.x * .42, p.y * .31 + p.x * .2, p.z * .37));
    float cloud = smoothstep(-.5, 1., bands.y);
    // A vein is a sheet of pigment, combed into threads. Deeper ones are softer.
    float sheet = abs(bands.x), soft = .025 + .05 * layer + at.footprint * 3.;
    float threads = .55 + .45 * drWave(vec3(bands.x * 5.3 + bands.y * 2.)).x * (1. - .3 * layer);
    float vein = (smoothstep(soft * 2., 0., sheet) * .5 + smoothstep(.42, 0., sheet) * .45 * threads) * smoothstep(-.45, .75, bands.z);
    float opacity = min(.14 + .4 * cloud + vein, 1.);
    color += through * opacity * mix(DR_COLOR * (.07 + cloud * 1.15), DR_SECOND_COLOR, vein);
    through *= (1. - opacity) * mix(hue, vec3(1), .55);
  }
  DrSurface surface = drPolished(at, color + through * DR_COLOR * .1);
  surface.wrap = .45;
  surface.emission = (DR_COLOR + color) * hue * drBacklight(at, .42) * .4;
  return surface;
}
