// The floor of the dice tray, set into the desk that DR_GROUND_FILE names. uTex0 is its texture or photograph.
#include "objects/grounds/desk.glsl"
#include "objects/surfaces/felt.glsl"

#define DR_TINT P3(5)
#define DR_INNER vec2(PF(8), PF(9))
#define DR_CORNER PF(10)
#define DR_FLOOR_ROUGHNESS PF(11)
#define DR_FLOOR_METALNESS PF(12)
#define DR_TILING vec2(PF(13), PF(14))
#define DR_PICTURE PF(15)  // 0: none; 1: tiled; 2: a photograph, upright and cropped to fill.

vec3 drFloorColor(vec2 uv, float level) {
  vec4 texel = textureLod(uTex0, uv, level);
  return drSrgbToLinear(DR_TINT * mix(vec3(1), texel.rgb, texel.a * min(DR_PICTURE, 1.)));
}

vec4 drGroundCheapMaterial() {
  return vec4(drFloorColor(vec2(.5), DR_MEAN_MIP_LEVEL), DR_FLOOR_ROUGHNESS);
}

DrSurface drFloorSurface(vec2 p, float footprint) {
  const float TILED = 1., PHOTOGRAPH = 2.;
  vec2 size = vec2(textureSize(uTex0, 0)), inner = 2. * DR_INNER;
  bool turned = DR_PICTURE == TILED && inner.x > inner.y;
  vec2 q = turned ? vec2(-p.y, p.x) : p, sides = turned ? inner.yx : inner;
  vec2 perCentimetre = DR_PICTURE == PHOTOGRAPH ? min(size.x / inner.x, size.y / inner.y) / size : DR_TILING / sides;
  vec2 uv = DR_PICTURE == PHOTOGRAPH ? .5 + q * perCentimetre : (q + sides * .5) * perCentimetre;
  vec3 color = drFloorColor(fract(uv), log2(max(footprint * perCentimetre.x * size.x, 1.)));

  // A very rough floor is taken for cloth.
  const float CLOTH_FROM = .7, CLOTH_AT = .9, TOOTH_FREQUENCY = 29., TOOTH_SLOPE = .1;
  vec4 tooth = drSpeckle(p, TOOTH_FREQUENCY, footprint);
  DrSurface surface = drBaseSurface(color, drNormalOf(tooth.xy * TOOTH_SLOPE * DR_FLOOR_ROUGHNESS), DR_FLOOR_ROUGHNESS);
  surface.metalness = DR_FLOOR_METALNESS;
  drAddFelt(surface, p, footprint, smoothstep(CLOTH_FROM, CLOTH_AT, DR_FLOOR_ROUGHNESS));
  return surface;
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  // The seam between floor and desk is hidden under the walls.
  if (drCornerSdf(abs(p) - DR_INNER + DR_CORNER) < DR_CORNER + .1) return drFloorSurface(p, footprint);
  return drDeskSurface(p, direction, footprint);
}
