// Post-processing: bloom, vignette, tone mapping, grain and dither, in that order.
// DR_TAPS is 0 if the picture was traced at this size; drTone names the curve; DR_PLAIN only encodes to sRGB;
// DR_TRANSPARENT gives straight alpha; DR_SPOTLIGHT grades the light first; DR_OVERLAYS composites the overlays.
#include "lib/noise.glsl"
#include "post/tone.glsl"

uniform sampler2D drPicture;
uniform sampler2D drBloom;
uniform vec2 drBloomUv;
uniform vec2 drSize;
uniform vec3 drCentre;  // Of the vignette and the zoom, and one over the zoom.
uniform float drExposure;
uniform float drFlicker;
uniform float drGrain;
uniform float drGrainScale;
uniform float drVignette;  // For each square pixel from the centre.
uniform int drGrainSeed;
uniform sampler2D drOverlays;  // Premultiplied.
uniform vec3 drSpot;  // Its centre, and one over its radius.
uniform vec4 drSpotNear;  // With the saturation.
uniform vec3 drSpotFar;

out vec4 drColor;

const float DR_MIN_ALPHA = .5 / 255.;  // Less rounds to 0 in eight bits.

vec2 drUnzoomed(vec2 pixel) { return mix(drCentre.xy, pixel, drCentre.z); }

// The mean of the traced pixels under this one.
vec4 drTraced() {
#if DR_TAPS == 0
  return texelFetch(drPicture, ivec2(gl_FragCoord.xy), 0);
#else
  vec4 sum = vec4(0);
  for (int i = 0; i < DR_TAPS * DR_TAPS; i++) {
    vec2 inPixel = (vec2(i % DR_TAPS, i / DR_TAPS) + .5) / float(DR_TAPS);
    sum += textureLod(drPicture, drUnzoomed(floor(gl_FragCoord.xy) + inPixel) / drSize, 0.);
  }
  return sum / float(DR_TAPS * DR_TAPS);
#endif
}

// Grains are larger than a pixel, which also lets them survive the encoder. They show most in the mid-tones.
vec3 drGrainAndDither(float tone) {
  const mat2 DR_GRAIN_GRID = mat2(.56, .3, -.3, .56);  // Turned, so that grains do not line up with pixels.
  const float DR_BASE_GRAIN = .003, DR_MIDTONE_GRAIN = .055;
  const float DR_COARSE_GAIN = 1.4, DR_FINE_GAIN = .35;
  uint frame = uint(drGrainSeed) * DR_PRIMES.z;
  vec2 p = DR_GRAIN_GRID * gl_FragCoord.xy * drGrainScale, cell = floor(p), f = p - cell;
  vec4 corners = drCornerHashes(uvec2(ivec2(cell)) * DR_PRIMES.xy, frame) - .5;
  vec2 row = mix(corners.xy, corners.zw, f.y);
  uvec2 pixel = uvec2(ivec2(gl_FragCoord.xy)) * DR_PRIMES.yx;
  uint bits = drHashBits(uvec4(pixel.x + pixel.y + frame)).x;
  vec3 fine = vec3(ivec3(uvec3(bits) >> uvec3(8, 16, 24) & 255u)) * (1. / 255.) - .5;
  float strength = drGrain * (DR_BASE_GRAIN + DR_MIDTONE_GRAIN * tone * drSquare(1. - tone));
  return strength * (mix(row.x, row.y, f.x) * DR_COARSE_GAIN + fine * DR_FINE_GAIN) + fine * (1. / 255.);
}

vec3 drInSpotlight(vec3 light) {
#ifdef DR_SPOTLIGHT
  vec2 offset = (gl_FragCoord.xy - drSpot.xy) * drSpot.z;
  // As a lamp's light falls off across a desk, but from a wider core.
  float nearness = 1. / drSquare(1. + .6 * pow(dot(offset, offset), 1.25));
  return mix(vec3(drLuminance(light)), light, drSpotNear.a) * mix(drSpotFar, drSpotNear.rgb, nearness);
#else
  return light;
#endif
}

vec4 drDeveloped(vec4 traced) {
#if defined(DR_PLAIN)
  return vec4(drLinearToSrgb(traced.rgb), 1);
#elif defined(DR_TRANSPARENT)
  // Edges keep their object's own colour, and shadows stay pure black, so no background shows a fringe.
  vec3 color = drTone(drInSpotlight(traced.rgb) / max(traced.a, 1e-4) * drExposure * drFlicker);
  float tone = drLuminance(color);
  float grainWeight = drSaturate(tone * 20. - .2);  // None on black.
  return traced.a < DR_MIN_ALPHA ? vec4(0) : vec4(color + drGrainAndDither(tone) * grainWeight, min(traced.a, 1.));
#else
  const float DR_UNSCATTERED = 1. - DR_VEILING_GLARE;
  vec2 fromCenter = gl_FragCoord.xy - drCentre.xy;
  vec3 bloom = textureLod(drBloom, drUnzoomed(gl_FragCoord.xy) * drBloomUv, 0.).rgb;
  vec3 light = traced.rgb * (drExposure * DR_UNSCATTERED) + bloom;
  vec3 color = drTone(drInSpotlight(light) * (drFlicker / drSquare(1. + drVignette * dot(fromCenter, fromCenter))));
  return vec4(color + drGrainAndDither(drLuminance(color)), 1);
#endif
}

void main() {
  drColor = drDeveloped(max(drTraced(), 0.));
#ifdef DR_OVERLAYS
  vec4 over = texelFetch(drOverlays, ivec2(gl_FragCoord.xy), 0);
  float below = drColor.a * (1. - over.a), alpha = over.a + below;
  if (over.a > 0.) drColor = vec4((over.rgb + drColor.rgb * below) / alpha, alpha);
#endif
}
