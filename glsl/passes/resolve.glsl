// Averages each 4x4 pattern of rays, in DR_TEXTURES textures at once.
uniform sampler2D drFirst;
uniform sampler2D drSecond;
uniform sampler2D drThird;

out vec4 drMeans[DR_TEXTURES];

// Four taps between the block's texels. The block stays whole at the edges of the frame.
vec4 drBlockMean(sampler2D source) {
  vec2 size = vec2(textureSize(drFirst, 0)), texel = 1. / size;
  vec2 uv = clamp(gl_FragCoord.xy + .5, vec2(2), size - 2.) * texel, other = vec2(texel.x, -texel.y);
  return .25 * (textureLod(source, uv - texel, 0.) + textureLod(source, uv + texel, 0.)
    + textureLod(source, uv - other, 0.) + textureLod(source, uv + other, 0.));
}

void main() {
  drMeans[0] = drBlockMean(drFirst);
  drMeans[1] = drBlockMean(drSecond);
#if DR_TEXTURES > 2
  drMeans[2] = drBlockMean(drThird);
#endif
}
