// A small blur at full size, which hands over to the wide one as the disc grows.
#include "lib/lens.glsl"

uniform sampler2D drSharp;
uniform sampler2D drSharpDefocus;
uniform sampler2D drCoarse;
uniform sampler2D drCoarseDefocus;
uniform vec2 drCoarseUv;

layout(location = 0) out vec4 drColor;
layout(location = 1) out vec2 drDefocus;

vec4 drFineBlur(float radius) {
  vec2 texel = 1. / vec2(textureSize(drSharp, 0)), spoke = vec2(.92, .39);
  // Four taps make a ring with the disc's variance; a wider disc takes two more rings. Filtering supplies the rest.
  bool wide = radius > 2.2;
  float ring = wide ? radius * .39 : min(radius * .62, radius * radius * .4);
  int rings = wide ? 3 : 1;
  vec4 sum = vec4(0);
  for (int i = drZero; i < rings; i++) {
    vec2 a = spoke * ring * texel, b = vec2(-spoke.y, spoke.x) * ring * texel, uv = gl_FragCoord.xy * texel;
    sum += textureLod(drSharp, uv + a, 0.) + textureLod(drSharp, uv - a, 0.) + textureLod(drSharp, uv + b, 0.) + textureLod(drSharp, uv - b, 0.);
    spoke = mat2(.7071, .7071, -.7071, .7071) * spoke;
    ring += radius * .25;
  }
  return sum / float(4 * rings);
}

void main() {
  vec2 uv = gl_FragCoord.xy * drCoarseUv;
  vec2 own = texelFetch(drSharpDefocus, ivec2(gl_FragCoord.xy), 0).xy, coarse = textureLod(drCoarseDefocus, uv, 0.).xy;
  float defocus = (own.x + .01 * coarse.x) / (own.y + .01), radius = abs(drBlurOf(defocus));
  float wide = max(smoothstep(3.4, 5., radius), drSaturate(coarse.y * 4.) * step(5., drBlurScale));
  drColor = vec4(0);
  if (wide > 0.) drColor = wide * textureLod(drCoarse, uv, 0.);
  if (wide < 1.) {
    if (radius < .5) drColor += (1. - wide) * texelFetch(drSharp, ivec2(gl_FragCoord.xy), 0);
    else drColor += (1. - wide) * drFineBlur(min(radius, 5.));
  }
  drDefocus = vec2(defocus, 0);
}
