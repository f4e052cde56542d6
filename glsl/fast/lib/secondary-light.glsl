// Reads one layer's indirect light and shadows, which fast/passes/resolve.glsl has smoothed.
uniform sampler2D drBlocked;  // Key, lamp and ambient light that is blocked; coverage.
uniform sampler2D drAmbient;
uniform sampler2D drReflected;
uniform vec2 drSecondaryUv;
// What the first ray to leave a clear die hits, from src/renderer/fast/refraction.ts. Premultiplied.
uniform sampler2D drBehind;
uniform vec2 drBehindUv;

struct DrSecondary {
  vec3 visibility;  // The fraction of the key, the lamp and the ambient light that arrives.
  vec3 ambient;
  vec4 reflected;  // Premultiplied.
  bool isValid;
};

DrSecondary drSecondaryAt(vec2 pixel) {
  const float DR_MIN_COVERAGE = 1e-3;  // Below this, no secondary ray started near the pixel.
  vec2 uv = pixel * drSecondaryUv;
  vec4 blocked = textureLod(drBlocked, uv, 0.);
  float inverseCoverage = 1. / max(blocked.a, DR_MIN_COVERAGE);
  vec3 ambient = textureLod(drAmbient, uv, 0.).rgb;
  vec4 reflected = textureLod(drReflected, uv, 0.) * inverseCoverage;
  return DrSecondary(1. - blocked.rgb * inverseCoverage, ambient * inverseCoverage, reflected,
    blocked.a > DR_MIN_COVERAGE);
}
