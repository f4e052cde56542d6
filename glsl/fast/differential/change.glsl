// Differential rendering (after Debevec, 1998): the light that moving objects take from and add to a finished surface.
#include "lib/compositing.glsl"
#include "fast/lib/bounce.glsl"
#include "fast/lib/block-mean.glsl"
#include "fast/lib/debug.glsl"

// From fast/differential/fractions.glsl.
uniform sampler2D drKeyFraction;
uniform sampler2D drLampFraction;
uniform sampler2D drAmbientFraction;
uniform sampler2D drBounceFraction;
uniform sampler2D drRawBlocked;
uniform sampler2D drRawBounce;
uniform sampler2D drRawReflected;

layout(location = 0) out vec4 drLoss;  // The fraction of light lost (below 0 where bounce adds), and the coverage.
layout(location = 1) out vec4 drGain;

// Not physical: reflections are traced without their highlights, and would be too faint to read without this.
const float DR_MIRROR_GAIN = 1.9;

void main() {
  const float DR_MIN_LOSS = -4.;  // Limits how much bounce light can brighten a dark surface.
  const float DR_SHADOWED_MIRROR = .7;  // How much a reflection is dimmed in full shadow.
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec4 key = texelFetch(drKeyFraction, texel, 0), lamp = texelFetch(drLampFraction, texel, 0);
  if (key.a == 0.) discard;
  vec3 ambient = texelFetch(drAmbientFraction, texel, 0).rgb, blocked = drBlockMean(drRawBlocked).rgb;
#ifdef DR_CAUSTICS
  vec3 bounced = drWideBlockMean(drRawBounce).rgb;
#else
  vec3 bounced = drBlockMean(drRawBounce).rgb;
#endif
  vec3 bounce = texelFetch(drBounceFraction, texel, 0).rgb * bounced * DR_BOUNCE_RANGE;
  vec3 lost = key.rgb * blocked.x + lamp.rgb * blocked.y + ambient * blocked.z - bounce;
#ifdef DR_SHADOW_CATCHER
  vec4 reflected = vec4(0);
#else
  vec4 reflected = drBlockMean(drRawReflected);
#endif
  drLoss = vec4(max(lost + (1. - key.rgb - lamp.rgb - ambient) * reflected.a, DR_MIN_LOSS), key.a);
  drGain = vec4(DR_MIRROR_GAIN * lamp.a * reflected.rgb * (1. - DR_SHADOWED_MIRROR * blocked.x * blocked.z), 0);
  if (drDebug != 0) {
    drLoss.rgb = vec3(drDebug == DR_SHOW_SHADOW ? blocked.x : drDebug == DR_SHOW_OCCLUSION ? blocked.z : 0.);
    drGain = vec4(0);
  }
#ifdef DR_SHADOW_CATCHER
  drLoss = vec4(0, 0, 0, 1. - drShadowTransparency(drLuminance(drLoss.rgb)));
#endif
}
