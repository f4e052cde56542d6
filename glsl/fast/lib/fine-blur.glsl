// A small blur of a sharp layer, at full size.
uniform sampler2D drSharp;

// Blur radii, in pixels.
const float DR_MIN_BLUR = .5, DR_ONE_RING_LIMIT = 2.2;

vec4 drFineBlur(float radius) {
  const mat2 DR_EIGHTH_TURN = mat2(.7071, .7071, -.7071, .7071);
  const float DR_INNER_RING = .39, DR_RING_GAP = .25, DR_ONLY_RING = .62;  // Fractions of the radius.
  vec2 texel = 1. / vec2(textureSize(drSharp, 0)), spoke = vec2(.92, .39);
  // Four taps make a ring with the disc's variance; a wider disc takes two more rings. Filtering supplies the rest.
  bool wide = radius > DR_ONE_RING_LIMIT;
  float ring = wide ? radius * DR_INNER_RING : min(radius * DR_ONLY_RING, radius * radius * .4);
  int rings = wide ? 3 : 1;
  vec4 sum = vec4(0);
  for (int i = drZero; i < rings; i++) {
    vec2 a = spoke * ring * texel, b = vec2(-spoke.y, spoke.x) * ring * texel, uv = gl_FragCoord.xy * texel;
    sum += textureLod(drSharp, uv + a, 0.) + textureLod(drSharp, uv - a, 0.)
      + textureLod(drSharp, uv + b, 0.) + textureLod(drSharp, uv - b, 0.);
    spoke = DR_EIGHTH_TURN * spoke;
    ring += radius * DR_RING_GAP;
  }
  return sum / float(4 * rings);
}
