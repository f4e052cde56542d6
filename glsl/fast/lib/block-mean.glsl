// Averages each 4x4 block of rays into a target of half the size. Blocks overlap, so it upsamples smoothly.
vec4 drBlockMean(sampler2D source, vec2 shift) {
  vec2 size = vec2(textureSize(source, 0)), texel = 1. / size;
  // The block stays whole at the edges of the frame.
  vec2 uv = clamp(gl_FragCoord.xy * 2. + shift, vec2(2), max(size - 2., 2.)) * texel, other = vec2(texel.x, -texel.y);
  return .25 * (textureLod(source, uv - texel, 0.) + textureLod(source, uv + texel, 0.)
    + textureLod(source, uv - other, 0.) + textureLod(source, uv + other, 0.));
}

vec4 drBlockMean(sampler2D source) { return drBlockMean(source, vec2(0)); }

// Twice as wide. A caustic's rays have sharp edges, which one block would show as steps.
vec4 drWideBlockMean(sampler2D source) {
  return .25 * (drBlockMean(source, vec2(3, 1)) + drBlockMean(source, vec2(-1, 3))
    + drBlockMean(source, vec2(-3, -1)) + drBlockMean(source, vec2(1, -3)));
}
