// Halation, vignette, tone curve, caption, grain and dither, in that order.
#include "lib/noise.glsl"
#include "lib/tone.glsl"

uniform sampler2D drPicture;
uniform sampler2D drGlow;
uniform vec2 drGlowUv;
uniform vec2 drSize;
uniform float drExposure;
uniform float drFlicker;
uniform float drGrain;
uniform float drVignette;
uniform bool drNeutral;
uniform bool drPlain;
uniform int drDrawing;
uniform sampler2D drCaption;
uniform vec4 drCaptionBox;
uniform float drCaptionOpacity;

out vec4 drColor;

// The mean of the traced pixels under this one.
vec3 drTraced(vec2 scale) {
  if (scale == vec2(1)) return texelFetch(drPicture, ivec2(gl_FragCoord.xy), 0).rgb;
  int taps = int(ceil(scale.x));
  vec3 sum = vec3(0);
  for (int i = 0; i < taps * taps; i++) {
    sum += textureLod(drPicture, (floor(gl_FragCoord.xy) + (vec2(i % taps, i / taps) + .5) / float(taps)) / drSize, 0.).rgb;
  }
  return sum / float(taps * taps);
}

void main() {
  vec2 scale = vec2(textureSize(drPicture, 0)) / drSize;
  vec3 light = drTraced(scale), color;
  if (drPlain) {
    color = drEncode(light);
  } else {
    vec2 fromCenter = (gl_FragCoord.xy * 2. - drSize) / length(drSize);
    light = light * drExposure * .965 + textureLod(drGlow, gl_FragCoord.xy * scale * drGlowUv, 0.).rgb;
    light *= drFlicker / drSquare(1. + .41 * drVignette * dot(fromCenter, fromCenter));
    if (drNeutral) color = drNeutralTone(light);
    else color = mix(vec3(.012, .016, .024), vec3(1), drFilmTone(light));

    vec2 inCaption = (gl_FragCoord.xy - drCaptionBox.xy) / drCaptionBox.zw;
    if (drCaptionOpacity > 0. && inCaption == clamp(inCaption, 0., 1.)) {
      vec4 caption = textureLod(drCaption, inCaption, 0.);
      color = mix(color, caption.rgb, caption.a * drCaptionOpacity);
    }

    // Grains are larger than a pixel, which also lets them survive the encoder. They show most in the mid-tones.
    uint frame = uint(drDrawing) * DR_PRIMES.z;
    vec2 p = mat2(.56, .3, -.3, .56) * gl_FragCoord.xy * min(1080. / min(drSize.x, drSize.y), 1.5), cell = floor(p), f = p - cell;
    vec4 corners = drCorners(uvec2(ivec2(cell)) * DR_PRIMES.xy, frame) - .5;
    vec2 row = mix(corners.xy, corners.zw, f.y);
    uvec2 pixel = uvec2(gl_FragCoord.xy) * DR_PRIMES.yx;
    vec3 fine = drUnit(pixel.x + pixel.y + frame + uvec4(1, 2, 3, 4) * 0x9e3779b9u).rgb - .5;
    float tone = drLuminance(color), strength = drGrain * (.008 + .13 * tone * drSquare(1. - tone));
    color += strength * (mix(row.x, row.y, f.x) * 1.4 + fine * .35) + fine / 255.;
  }
  drColor = vec4(color, 1);
}
