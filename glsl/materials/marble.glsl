// Tinted resin with mica and a second colour poured through it, seen at two depths along the refracted ray.
#define DR_LAYERED  // Its albedo is that of pigment under the surface.
#define DR_MEAN_FREE_PATH .36
#include "objects/dice/mica.glsl"

vec3 drDieTint() { return DR_COLOR * .5 + DR_SECOND_COLOR * .05; }

DrSurface drDieBody(DrDiePoint at) {
  const float NEAR_DEPTH = .06, FAR_DEPTH = .4, FAR_BLUR = .012, PATTERN_SCALE = 1.4;
  const float SPARKLE = .7, EDGE_GLOW = .17, MARK_SHADE = .5, MARK_SHADE_WIDTH = .085, WRAP = .12;

  vec3 start = drPatternSpace(at.position) * PATTERN_SCALE;
  vec3 stride = drPatternSpace(refract(at.direction, at.normal, 1. / DR_RESIN_INDEX)) - drPatternSpace(vec3(0));
  vec3 hue = DR_COLOR / max(max(DR_COLOR.r, max(DR_COLOR.g, DR_COLOR.b)), 1e-3);
  DrMica near = drMicaAt(start + stride * NEAR_DEPTH, at.footprint);
  DrMica far = drMicaAt(start + stride * FAR_DEPTH + 3.7, at.footprint + FAR_BLUR);

  float sheen = drMicaSheen(near, at, 6.) * (1. + SPARKLE * drMicaSparkle(at));
  float second = smoothstep(.15, .75, near.fold + .25 * near.cloud);
  vec3 pigment = mix(DR_COLOR * 1.15, DR_SECOND_COLOR, second * .6 * sheen + .14 * sheen * sheen * sheen);
  vec3 shallow = pigment * mix(hue * .08, vec3(1), sheen);
  // The mica thins out beside a crease, and the deeper folds show through more of the resin.
  vec3 deep = DR_COLOR * mix(hue, vec3(1), .3) * (.03 + .7 * drMicaSheen(far, at, 9.));
  float width = near.fold > 0. ? .14 : .6;
  float opacity = .35 + .57 * smoothstep(0., width, abs(near.fold) * (1. + .5 * near.cloud));
  // Light finds its way out where the resin is thin.
  vec3 color = min(mix(deep, shallow, opacity) + DR_COLOR * EDGE_GLOW * drFalloff(0., .06, at.fromEdge), .9);
  // The marks shade the mica below them, which also sets them off.
  color *= 1. - MARK_SHADE * drNearMark(at, MARK_SHADE_WIDTH);

  DrSurface surface = drPolished(at, color);
  surface.wrap = WRAP;
  surface.translucency = (DR_COLOR * .5 + color) * hue;
  return surface;
}
