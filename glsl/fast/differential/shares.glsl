// Differential rendering: splits a finished surface's light by its source, by lighting a plain copy of the surface.
#include "fast/lib/receiver.glsl"
#include "lib/environment.glsl"
#include "lib/specular.glsl"
#include "fast/lib/secondary-light.glsl"
#include "fast/lib/block-mean.glsl"

uniform sampler2D drAlbedos;

// Shares of its light. What the first three leave is the specular rest, which a reflected object can hide.
layout(location = 0) out vec4 drKeyShare;   // Alpha is the coverage.
layout(location = 1) out vec4 drLampShare;  // Alpha is the gloss.
layout(location = 2) out vec4 drAmbientShare;
layout(location = 3) out vec4 drBounceShare;  // The share that each unit of bounced light adds.

struct DrLesserLight {
  vec3 asLamp;
  vec3 asAmbient;
  vec3 sheen;
};

// A lesser light traces no shadow of its own; one that stands near the lamp borrows the lamp's.
void drAddLesser(inout DrLesserLight sum, DrIncidentLight light, DrIncidentLight lamp, vec3 normal, float coverage) {
  const float DR_APART = .7, DR_TOGETHER = .9;  // Cosines of the angle between the light and the lamp.
  vec3 lit = drDiffuse(light, normal, 0.);
  float borrowed = smoothstep(DR_APART, DR_TOGETHER, dot(light.direction, lamp.direction));
  sum.asLamp += lit * borrowed;
  sum.asAmbient += lit * (1. - borrowed);
  sum.sheen += light.radiance * coverage;
}

void main() {
  DrSecondary still = drSecondaryAt(gl_FragCoord.xy * 2. * drDivisor);
  vec4 facing = drBlockMean(drNormals);
  float cover = facing.a;
  if (cover == 0.) discard;
  vec4 place = drBlockMean(drPlaces) / cover;
  vec3 p = place.xyz, normal = normalize(facing.xyz + 1e-6), toViewer = normalize(drEye - p);
  DrIncidentLight key = DR_INCIDENT(DR_KEY, p), lamp = DR_INCIDENT(DR_LAMP, p);
  DrLobe lobe = drLobeOf(normal, toViewer, place.w);
#ifdef DR_AS_SHADOW
  const float gloss = 0.;  // An unseen ground is matte, and the compiler drops all that this multiplies.
#else
  float gloss = drReflectance(vec3(DR_DIELECTRIC_F0), dot(normal, toViewer), place.w).x;
#endif
  vec3 matte = drBlockMean(drAlbedos).rgb / cover * (1. - gloss);

  DrLesserLight lesser = DrLesserLight(vec3(0), vec3(0), drRoom(lobe.frame[2], lobe.width.x));
#define DR_ADD(source) drAddLesser(lesser, DR_INCIDENT(source, p), lamp, normal, drLightCoverage(lobe, p, source));
  DR_EACH_FILL(DR_ADD)
  vec3 fullKey = matte * drDiffuse(key, normal, 0.) + gloss * key.radiance * drLightCoverage(lobe, p, DR_KEY);
  vec3 fullLamp = matte * drDiffuse(lamp, normal, 0.) + gloss * lamp.radiance * drLightCoverage(lobe, p, DR_LAMP);
  vec3 fromKey = still.open.x * fullKey;
  vec3 fromLamp = still.open.y * fullLamp + still.open.z * matte * lesser.asLamp;
  vec3 ambient = matte * (still.ambient + still.open.z * lesser.asAmbient);
  vec3 sheen = gloss * (lesser.sheen * (1. - still.mirrored.a) + still.mirrored.rgb);

  vec3 perWhole = 1. / (fromKey + fromLamp + ambient + sheen + 2e-5);
  drKeyShare = vec4(fromKey * perWhole, cover);
  drLampShare = vec4(fromLamp * perWhole, gloss);
  drAmbientShare = vec4(ambient * perWhole, 0);
  drBounceShare = vec4(matte * perWhole, 0);
}
