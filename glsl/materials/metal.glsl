// Cast metal: brushed faces, tarnished in patches, with edges worn bright.
#include "objects/dice/die.glsl"

vec3 drDieTint() { return DR_COLOR * .6; }

DrSurface drDieBody(DrDiePoint at) {
  const vec2 BRUSH_FREQUENCY = vec2(2.5, 90);
  const float TURN_PER_FACE = 2.4, BRUSH_SLOPE = .012, BRUSH_CONTRAST = .04;
  const float WORN_WIDTH = .16, TARNISH_FREQUENCY = 2.6, TARNISH_OPACITY = .35, TARNISH_ROUGHNESS = .05;
  vec2 brushed = rot(at.face.index * TURN_PER_FACE + DR_PATTERN_SEED.x * 6.) * at.onFace;
  vec3 lines = drNoiseGradient(brushed * BRUSH_FREQUENCY + at.face.index * 11.) * drBandLimit(60., at.footprint);
  float worn = drFalloff(.03, WORN_WIDTH, at.fromEdge);
  float tarnish = smoothstep(.35, .85, fbm(drPatternSpace(at.position) * TARNISH_FREQUENCY)) * (1. - worn);
  vec2 tilt = vec2(0, lines.z * BRUSH_SLOPE) * rot(at.face.index * TURN_PER_FACE + DR_PATTERN_SEED.x * 6.);
  vec3 normal = normalize(at.normal + at.face.frame * vec3(tilt * (1. - worn), 0));
  vec3 color = mix(DR_COLOR, DR_SECOND_COLOR, tarnish * TARNISH_OPACITY) * (1. + BRUSH_CONTRAST * lines.x);
  float roughness = DR_ROUGHNESS * (1.15 - .45 * worn) + TARNISH_ROUGHNESS * tarnish;
  DrSurface surface = drBaseSurface(min(color, 1.), normal, roughness);
  surface.metalness = 1.;
  return surface;
}
