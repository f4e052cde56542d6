// Blurs the bloom in one direction, with a narrow Gaussian for its core and a wide one for its tail.
uniform sampler2D drSource;
uniform vec2 drStep;

out vec4 drBloomOut;

void main() {
  const float DR_RADIUS = 12.;  // Taps on each side.
  const float DR_CORE = 5., DR_TAIL = 45., DR_TAIL_WEIGHT = .3;  // Each width is twice a variance, in square taps.
  vec2 texel = 1. / vec2(textureSize(drSource, 0));
  vec4 sum = vec4(0);
  for (float i = -DR_RADIUS; i <= DR_RADIUS; i++) {
    float weight = exp(-i * i / DR_CORE) + DR_TAIL_WEIGHT * exp(-i * i / DR_TAIL);
    sum += textureLod(drSource, (gl_FragCoord.xy + drStep * i) * texel, 0.) * weight;
  }
  drBloomOut = sum / sum.a;
}
