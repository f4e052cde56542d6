// What moving objects change in a surface that is already drawn, found by lighting a plain copy with and without them.
#include "lib/receiver.glsl"
#include "lib/bounce.glsl"
#include "lib/specular.glsl"
#include "lib/effects.glsl"
#include "lib/debug.glsl"

uniform sampler2D drRawBlocked;
uniform sampler2D drRawBounce;
uniform sampler2D drRawMirrored;

layout(location = 0) out vec4 drLoss;  // The share of light lost (below 0 where bounce adds to it); coverage.
layout(location = 1) out vec4 drGain;

void main() {
  DrReceiver receiver = drReceiverHere();
  if (receiver.albedo == 0.) discard;
  ivec2 texel = ivec2(gl_FragCoord.xy);
  vec3 blocked = texelFetch(drRawBlocked, texel, 0).rgb;
  vec4 mirrored = texelFetch(drRawMirrored, texel, 0);
  drLoss = vec4(0, 0, 0, 1);
  drGain = vec4(0);

  if (drDebug != 0) {
    drLoss.rgb = vec3(drDebug == DR_SHOW_SHADOW ? blocked.x : drDebug == DR_SHOW_OCCLUSION ? blocked.z : 0.);
  } else if (blocked != vec3(0) || mirrored.a > 0.) {
    vec3 p = receiver.position, normal = receiver.normal, toViewer = drToViewer(p);
    DrEffects still = drEffectsAt(gl_FragCoord.xy * drDivisor);
    DrLight key = DR_LIGHT(0, p), lamp = DR_LIGHT(1, p);
    DrLobe lobe = drLobeOf(normal, toViewer, receiver.roughness);
    float gloss = drReflectance(vec3(.04), dot(normal, toViewer), receiver.roughness).x, matte = receiver.albedo * (1. - gloss);

    vec3 fromKey = still.open.x * (matte * drDiffuse(key, normal, 0.) + gloss * key.radiance * drKeyCoverage(lobe, p, key));
    vec3 fromLamp = still.open.y * (matte * drDiffuse(lamp, normal, 0.) + gloss * lamp.radiance * drDiscCoverage(lobe, lamp));
    vec3 ambient = still.ambient, sheen = drRoom(lobe.frame[2], lobe.width.x);
    for (int i = 2; i < DR_LIGHTS; i++) {
      DrLight light = DR_LIGHT(i, p);
      ambient += drDiffuse(light, normal, 0.) * still.open.z;
      sheen += light.radiance * drDiscCoverage(lobe, light);
    }
    ambient *= matte;
    sheen = gloss * (sheen * (1. - still.mirrored.a) + still.mirrored.rgb);

    vec3 bounce = matte * texelFetch(drRawBounce, texel, 0).rgb * DR_BOUNCE_RANGE;
    vec3 lost = fromKey * blocked.x + fromLamp * blocked.y + ambient * blocked.z + sheen * mirrored.a - bounce;
    drLoss.rgb = max(lost / (fromKey + fromLamp + ambient + sheen + 1e-5), -4.);
    drGain.rgb = gloss * mirrored.rgb;
  }
}
