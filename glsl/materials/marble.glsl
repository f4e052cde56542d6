// Clear resin with clouds and veins stirred into it, seen at four depths along the refracted ray.
#define DR_LAYERED  // Its albedo is that of pigment under the surface.
#define DR_MEAN_FREE_PATH .36
#include "objects/dice/die.glsl"

vec3 drDieTint() { return DR_COLOR * .5 + DR_SECOND_COLOR * .05; }

DrSurface drDieBody(DrDiePoint at) {
  const int LAYERS = 4;
  const float FIRST_DEPTH = .03, LAYER_GAP = .127, GAP_GROWTH = .023;
  const float PATTERN_SCALE = .95, VEIN_WIDTH = .03, VEIN_WIDTH_GROWTH = .05;
  const float RESIN_OPACITY = .12, CLOUD_OPACITY = .45, WRAP = .1;

  vec3 start = drPatternSpace(at.position);
  vec3 stride = drPatternSpace(refract(at.direction, at.normal, 1. / DR_RESIN_INDEX)) - drPatternSpace(vec3(0));
  vec3 hue = DR_COLOR / max(max(DR_COLOR.r, max(DR_COLOR.g, DR_COLOR.b)), 1e-3);
  vec3 color = vec3(0), transmittance = vec3(1);
  for (int i = drZero; i < LAYERS; i++) {
    float layer = float(i), depth = FIRST_DEPTH + layer * (LAYER_GAP + GAP_GROWTH * layer);
    vec3 p = drDomainWarp((start + stride * depth) * PATTERN_SCALE);
    float mottle = drNoise(p * vec3(7, 2.6, 4));
    vec3 bands = drFastSin(vec3(p.x * .5 + mottle * .045, p.y * .5 + p.x * .2, p.z * .5));
    float cloud = drSquare(smoothstep(-1., 1.3, bands.y - .25 + (mottle - .5) * 1.7));
    // A vein is a sheet of pigment, combed into threads. Deeper ones are softer.
    float sheet = abs(bands.x), sharp = VEIN_WIDTH + VEIN_WIDTH_GROWTH * layer, soft = sharp + at.footprint * 2.;
    float threads = .5 + .5 * drFastSin(vec3(bands.x * 6.3 + mottle * 1.6)).x * (1. - .3 * layer);
    float core = drFalloff(0., soft * 2., sheet) * .5 * sharp / soft;
    float fringe = drFalloff(0., .7, sheet) * .85 * threads * mottle * mottle * 1.6;
    float vein = (core + fringe) * smoothstep(-.9, .7, bands.z);
    float opacity = min(RESIN_OPACITY + CLOUD_OPACITY * cloud + vein, 1.);
    color += transmittance * opacity * mix(DR_COLOR * (.02 + cloud * 1.05), DR_SECOND_COLOR, min(vein, 1.));
    transmittance *= (1. - opacity) * mix(hue, vec3(1), .5) * .9;
  }
  DrSurface surface = drPolished(at, color + transmittance * DR_COLOR * .04);
  surface.wrap = WRAP;
  surface.translucency = (DR_COLOR * .5 + color) * hue;
  return surface;
}
