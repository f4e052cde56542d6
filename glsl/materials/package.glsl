// A die from a package: plastic or metal, perhaps glowing, and with DR_ART a picture on each face.
#include "objects/dice/die.glsl"
#define DR_GLOW drFirstParams[5].rgb
#define DR_METALLIC drFirstParams[5].w

#ifndef DR_TRANSLUCENCY
vec3 drDieTint() { return DR_COLOR; }
#endif

DrSurface drDieBody(DrDiePoint at) {
  DrSurface surface = drPolished(at, DR_COLOR);
  surface.metalness = DR_METALLIC;
  surface.wrap = .2 * (1. - DR_METALLIC);
#ifdef DR_TRANSLUCENCY
  surface.albedo *= 1. - DR_TRANSLUCENCY;
  surface.metalness *= 1. - DR_TRANSLUCENCY;
  surface.transmission = vec3(DR_TRANSLUCENCY);
#endif
  // The glow comes from within, so it is faintest where the die is thin.
  surface.emission += DR_GLOW * (.55 + .45 * smoothstep(0., .35 * drInradius(), at.fromEdge));
#ifdef DR_ART
  float halfCell = DR_FACE_RADIUS * DR_SIZE, row = floor((at.face.index + .5) / DR_ATLAS.x);
  float texels = at.footprint / (2. * halfCell) * float(textureSize(uTex1, 0).x) / DR_ATLAS.x;
  const float COARSEST_LEVEL = 3.;  // This and the clamp keep the atlas's other cells from bleeding in.
  vec2 inCell = clamp(.5 + .5 * vec2(1, -1) * at.onFace / halfCell, .01, .99);
  vec2 uv = (vec2(at.face.index - row * DR_ATLAS.x, row) + inCell) / DR_ATLAS;
  vec4 art = textureLod(uTex1, uv, clamp(log2(texels), 0., COARSEST_LEVEL));
  surface.albedo = mix(surface.albedo, drSrgbToLinear(art.rgb) * DR_PRINT_WHITE, art.a);
  surface.emission *= 1. - art.a;
  surface.transmission *= 1. - art.a;
#endif
  return surface;
}
