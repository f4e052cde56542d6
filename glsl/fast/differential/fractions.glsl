// Differential rendering: splits a finished surface's light by its source, by lighting a plain copy of the surface.
#include "fast/lib/receiver.glsl"
#include "lib/environment.glsl"
#include "lib/specular.glsl"
#include "fast/lib/secondary-light.glsl"
#include "fast/lib/block-mean.glsl"

uniform sampler2D drAlbedos;

// Fractions of its radiance. What the first three leave is specular, which a reflected object can hide.
layout(location = 0) out vec4 drKeyFraction;   // Alpha is the coverage.
layout(location = 1) out vec4 drLampFraction;  // Alpha is the specular reflectance.
layout(location = 2) out vec4 drAmbientFraction;
layout(location = 3) out vec4 drBounceFraction;  // The fraction that each unit of bounced light adds.

struct DrFillLight {
  vec3 asLamp;
  vec3 asAmbient;
  vec3 specular;
};

// Not physical: a fill light traces no shadow of its own; one that stands near the lamp borrows the lamp's.
void drAddFill(inout DrFillLight sum, DrIncidentLight light, DrIncidentLight lamp, vec3 normal, float coverage) {
  const float DR_APART = .7, DR_TOGETHER = .9;  // Cosines of the angle between the light and the lamp.
  vec3 lit = drDiffuseRadiance(light, normal, 0.);
  float borrowed = smoothstep(DR_APART, DR_TOGETHER, dot(light.direction, lamp.direction));
  sum.asLamp += lit * borrowed;
  sum.asAmbient += lit * (1. - borrowed);
  sum.specular += light.radiance * coverage;
}

void main() {
  DrSecondary secondary = drSecondaryAt(gl_FragCoord.xy * 2. * drDivisor);
  vec4 meanNormal = drBlockMean(drNormals);
  float coverage = meanNormal.a;
  if (coverage == 0.) discard;
  vec4 position = drBlockMean(drPositions) / coverage;
  vec3 p = position.xyz, normal = normalize(meanNormal.xyz + 1e-6), toViewer = normalize(drEye - p);
  DrIncidentLight key = DR_INCIDENT(DR_KEY, p), lamp = DR_INCIDENT(DR_LAMP, p);
  DrLtcLobe lobe = drLtcLobe(normal, toViewer, position.w);
#ifdef DR_SHADOW_CATCHER
  const float reflectance = 0.;  // A shadow catcher is matte, and the compiler drops all that this multiplies.
#else
  float reflectance = drF_Schlick(vec3(DR_DIELECTRIC_F0), dot(normal, toViewer), position.w).x;
#endif
  vec3 albedo = drBlockMean(drAlbedos).rgb / coverage * (1. - reflectance);

  DrFillLight fill = DrFillLight(vec3(0), vec3(0), drRoomRadiance(lobe.frame[2], lobe.width.x));
#define DR_ADD(source) drAddFill(fill, DR_INCIDENT(source, p), lamp, normal, drLightCoverage(lobe, p, source));
  DR_EACH_FILL(DR_ADD)
  vec3 fullKey = albedo * drDiffuseRadiance(key, normal, 0.)
    + reflectance * key.radiance * drLightCoverage(lobe, p, DR_KEY);
  vec3 fullLamp = albedo * drDiffuseRadiance(lamp, normal, 0.)
    + reflectance * lamp.radiance * drLightCoverage(lobe, p, DR_LAMP);
  vec3 fromKey = secondary.visibility.x * fullKey;
  vec3 fromLamp = secondary.visibility.y * fullLamp + secondary.visibility.z * albedo * fill.asLamp;
  vec3 ambient = albedo * (secondary.ambient + secondary.visibility.z * fill.asAmbient);
  vec3 specular = reflectance * (fill.specular * (1. - secondary.reflected.a) + secondary.reflected.rgb);

  vec3 inverseTotal = 1. / (fromKey + fromLamp + ambient + specular + 2e-5);
  drKeyFraction = vec4(fromKey * inverseTotal, coverage);
  drLampFraction = vec4(fromLamp * inverseTotal, reflectance);
  drAmbientFraction = vec4(ambient * inverseTotal, 0);
  drBounceFraction = vec4(albedo * inverseTotal, 0);
}
