// Reads the means of a pixel's samples so far.
uniform sampler2D drEvenSum;
uniform sampler2D drOddSum;
uniform sampler2D drDiffuseSum;
uniform sampler2D drSpecularSum;
uniform sampler2D drNormalSum;  // Alpha counts the samples.

struct DrMeans {
  vec4 even;  // Radiance, and the fraction of light that a shadow catcher loses.
  vec4 odd;
  vec3 diffuse;  // This and the rest are the guides of path/passes/guides.glsl.
  vec3 specular;
  float visibility;
  float blur;
  vec2 normal;
  float coverage;
  float samples;
};

DrMeans drMeansAt(ivec2 pixel) {
  vec4 normal = texelFetch(drNormalSum, pixel, 0);
  float inverseCount = 1. / max(normal.w, 1.);
  vec4 diffuse = texelFetch(drDiffuseSum, pixel, 0) * inverseCount;
  vec4 specular = texelFetch(drSpecularSum, pixel, 0) * inverseCount;
  return DrMeans(texelFetch(drEvenSum, pixel, 0) * 2. * inverseCount,
    texelFetch(drOddSum, pixel, 0) * 2. * inverseCount,
    diffuse.rgb, specular.rgb, specular.a, diffuse.a, normal.xy * inverseCount, normal.z * inverseCount, normal.w);
}

// The denoiser blurs by a fraction of the lens's own blur, which hides the noise of sampling the lens.
float drResidualBlur(DrMeans means) { return means.blur * min(1.2 * inversesqrt(max(means.samples, 1.)), .4); }
