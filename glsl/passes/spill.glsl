// What moving objects change in a surface that is already drawn, found by lighting a plain copy with and without them.
#include "lib/receiver.glsl"
#include "lib/bounce.glsl"
#include "lib/specular.glsl"
#include "lib/effects.glsl"
#include "lib/block-mean.glsl"
#include "lib/debug.glsl"

uniform sampler2D drAlbedos;
uniform sampler2D drRawBlocked;
uniform sampler2D drRawBounce;
uniform sampler2D drRawMirrored;

layout(location = 0) out vec4 drLoss;  // The share of light lost (below 0 where bounce adds), premultiplied.
layout(location = 1) out vec4 drGain;

// A cheat: reflections are traced without their highlights, and would be too faint to read without this.
const float DR_MIRROR_GAIN = 1.9;

void main() {
  DrEffects still = drEffectsAt(gl_FragCoord.xy * 2. * drDivisor);
  vec4 facing = drBlockMean(drNormals);
  float cover = facing.a;
  if (cover == 0.) discard;
  vec4 place = drBlockMean(drPlaces) / cover;
  vec3 p = place.xyz, normal = normalize(facing.xyz + 1e-6), toViewer = normalize(drEye - p);
  DrLight key = DR_LIGHT(0, p), lamp = DR_LIGHT(1, p);
  DrLobe lobe = drLobeOf(normal, toViewer, place.w);
#ifdef DR_AS_SHADOW
  const float gloss = 0.;  // An unseen ground is matte, and the compiler drops all that this multiplies.
#else
  float gloss = drReflectance(vec3(.04), dot(normal, toViewer), place.w).x;
#endif
  vec3 matte = drBlockMean(drAlbedos).rgb / cover * (1. - gloss);

  vec3 fromKey = still.open.x * (matte * drDiffuse(key, normal, 0.) + gloss * key.radiance * drKeyCoverage(lobe, p, key));
  vec3 fromLamp = still.open.y * (matte * drDiffuse(lamp, normal, 0.) + gloss * lamp.radiance * drDiscCoverage(lobe, lamp));
  vec3 ambient = still.ambient, sheen = drRoom(lobe.frame[2], lobe.width.x);
  for (int i = 2; i < DR_LIGHTS; i++) {
    DrLight light = DR_LIGHT(i, p);
    // A lesser light traces no shadow of its own; one that stands near the lamp borrows the lamp's.
    vec3 lit = drDiffuse(light, normal, 0.) * still.open.z;
    float borrowed = smoothstep(.7, .9, dot(light.direction, lamp.direction));
    fromLamp += matte * lit * borrowed;
    ambient += lit * (1. - borrowed);
    sheen += light.radiance * drDiscCoverage(lobe, light);
  }
  ambient *= matte;
  sheen = gloss * (sheen * (1. - still.mirrored.a) + still.mirrored.rgb);

  vec3 blocked = drBlockMean(drRawBlocked).rgb, bounce = matte * drBlockMean(drRawBounce).rgb * DR_BOUNCE_RANGE;
  vec4 mirrored = drBlockMean(drRawMirrored);
  vec3 lost = fromKey * blocked.x + fromLamp * blocked.y + ambient * blocked.z + sheen * mirrored.a - bounce;
  drLoss = vec4(max(lost / (fromKey + fromLamp + ambient + sheen + 1e-5), -4.), cover);
  drGain = vec4(DR_MIRROR_GAIN * gloss * mirrored.rgb * (1. - .7 * blocked.x * blocked.z), 0);
  if (drDebug != 0) {
    drLoss.rgb = vec3(drDebug == DR_SHOW_SHADOW ? blocked.x : drDebug == DR_SHOW_OCCLUSION ? blocked.z : 0.);
    drGain = vec4(0);
  }
#ifdef DR_AS_SHADOW
  // Editors blend encoded colours, so the same loss of light takes less alpha.
  drLoss = vec4(0, 0, 0, 1. - pow(1. - clamp(drLuminance(drLoss.rgb), 0., .97), .55));
#endif
}
