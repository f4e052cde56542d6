// A scanned surface, tiled. uTex1 is its colour, and uTex2 its normal, to the right and downward, and its roughness.
#include "objects/grounds/pattern.glsl"
#include "objects/grounds/dye.glsl"

vec4 drGroundCheapMaterial() {
  return vec4(drSrgbToLinear(textureLod(uTex1, vec2(.5), DR_MEAN_MIP_LEVEL).rgb) * DR_GROUND_COLOR, PF(0));
}

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  // Each texel of the scan holds this many of its small copy, which has the octaves that the scan lacks.
  const float FINER = 4.7, MAX_DETAIL = .14, MIN_ROUGHNESS = .06;
  vec2 size = vec2(textureSize(uTex1, 0));
  float texel = DR_SCAN_WIDTH / size.x, level = log2(footprint / texel);
  mat2 turn = drPatternRotation();
  vec2 q = (turn * p + drPatternOffset()) / texel;

  // Closer than the scan, a shift of part of a texel hides their grid.
  vec4 shift = drSpeckle(q, 1.7, footprint / texel), grain = drSpeckle(q, 5.3, footprint / texel);
  float magnified = drFalloff(-1.5, 0., level);
  vec2 uv = fract((q + .3 * magnified * shift.xy) / size), small = fract(q * FINER / size);
  vec3 color = drSrgbToLinear(textureLod(uTex1, uv, level).rgb), relief = textureLod(uTex2, uv, level).rgb;

  // Not physical: fine detail is the scan's own finest, made smaller, so it has the right contrast and direction.
  float smallLevel = level + log2(FINER);
  float detail = textureLod(uTex1, small, smallLevel).g / (textureLod(uTex1, small, log2(FINER)).g + 1e-3) - 1.;
  vec3 smallRelief = textureLod(uTex2, small, smallLevel).rgb - textureLod(uTex2, small, log2(FINER)).rgb;
  detail = 1.6 * detail * inversesqrt(1. + drSquare(detail / MAX_DETAIL)) + .04 * shift.z + .06 * grain.z;
  relief += magnified * (.6 * clamp(smallRelief, -MAX_DETAIL, MAX_DETAIL) + .02 * grain.xyw);

  vec2 lean = (relief.xy * 2. - 1.) * turn;
  vec3 normal = normalize(vec3(lean.x, sqrt(max(1. - dot(lean, lean), .05)), lean.y));
  vec3 albedo = min(color * (1. + magnified * detail) * DR_GROUND_COLOR, 1.);
  return drBaseSurface(albedo, normal, clamp(relief.z, MIN_ROUGHNESS, 1.));
}
