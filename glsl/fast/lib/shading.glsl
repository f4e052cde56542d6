// Lights a surface: diffuse, specular and clear coat.
#include "lib/specular.glsl"
#include "lib/environment.glsl"
#include "lib/fine-detail.glsl"
#include "fast/lib/secondary-light.glsl"

// Not physical: all flames and bulbs as one light without a shadow. Their pools on the ground are a pass of their own.
uniform vec4 drNearLight;  // Its position, and the variance of the bulbs about that.
uniform vec3 drNearPower;

DrIncidentLight drNearLightAt(vec3 p) {
  const float DR_APPARENT_SIZE = .07;  // Keeps its highlight from aliasing.
  vec3 offset = drNearLight.xyz - p;
  float distance2 = dot(offset, offset) + 1e-4;
  vec3 radiance = drNearPower / ((distance2 + drNearLight.w) * DR_APPARENT_SIZE * DR_APPARENT_SIZE);
  return DrIncidentLight(offset * inversesqrt(distance2), DR_APPARENT_SIZE, radiance);
}

// Fades a highlight out as its light sinks below the surface's horizon.
float drAboveHorizon(vec3 normal, DrIncidentLight light) { return drSaturate(dot(normal, light.direction) * 5. + .5); }

vec3 drHighlight(DrIncidentLight light, float coverage, vec3 normal) {
  return light.radiance * (coverage * drAboveHorizon(normal, light));
}

// The radiance in one specular lobe: lights, other objects, and the room or the ground.
vec3 drSpecularRadiance(vec3 p, vec3 normal, vec3 toViewer, float roughness, DrSecondary secondary) {
  DrLtcLobe lobe = drLtcLobe(normal, toViewer, roughness);
  DrIncidentLight key = DR_INCIDENT(DR_KEY, p);
  vec3 shadowed = drHighlight(key, drLightCoverage(lobe, p, DR_KEY) * secondary.visibility.x, normal)
    + drHighlight(DR_INCIDENT(DR_LAMP, p), drLightCoverage(lobe, p, DR_LAMP), normal) * secondary.visibility.y;
  // The ground map has no shadows of moving objects, so a lobe that points down is dimmed by ambient occlusion.
  float visibility = mix(1., secondary.visibility.z * secondary.visibility.z, drFalloff(-.5, 0., lobe.frame[2].y));
#if defined(DR_DIE) && !defined(DR_NO_GROUND)
  // What a steep face mirrors is the desk at the die's own foot, which the die shades.
  const float DR_FOOT_LIGHT = .28;
  visibility *= mix(1., DR_FOOT_LIGHT, drFalloff(-.75, -.2, lobe.frame[2].y));
#endif
  vec3 unshadowed = drEnvironmentRadiance(p, lobe.frame[2], lobe.width.x) * visibility;
#define DR_ADD(source) unshadowed += drHighlight(DR_INCIDENT(source, p), drLightCoverage(lobe, p, source), normal);
  DR_EACH_FILL(DR_ADD)
#undef DR_ADD
#ifndef DR_GROUND
  unshadowed += drHighlight(drNearLightAt(p), drDiscCoverage(lobe, drNearLightAt(p)), normal);
#endif
  return shadowed + unshadowed * (1. - secondary.reflected.a) + secondary.reflected.rgb;
}

// The outgoing radiance toward the viewer. All vectors are in world space.
vec3 drShade(DrSurface surface, vec3 p, vec3 toViewer, DrSecondary secondary) {
  vec3 lampLight = drDiffuseRadiance(DR_INCIDENT(DR_LAMP, p), surface.normal, surface.wrap) * secondary.visibility.y;
  vec3 fill = vec3(0);
#define DR_ADD(source) fill += drDiffuseRadiance(DR_INCIDENT(source, p), surface.normal, surface.wrap);
  DR_EACH_FILL(DR_ADD)
#undef DR_ADD
#ifndef DR_GROUND
  fill += drDiffuseRadiance(drNearLightAt(p), surface.normal, surface.wrap);
#endif
  vec3 diffuse = secondary.ambient + lampLight + fill * secondary.visibility.z
    + drDiffuseRadiance(DR_INCIDENT(DR_KEY, p), surface.normal, surface.wrap) * secondary.visibility.x;

  vec3 f0 = mix(vec3(surface.f0), surface.albedo, surface.metalness);
  vec3 reflectance = drF_Schlick(f0, dot(surface.normal, toViewer), surface.roughness);
  vec3 scattered = surface.albedo * (1. - surface.metalness) * diffuse * surface.cavity + surface.emission;
  vec3 color = scattered * (1. - reflectance)
    + reflectance * surface.cavity * drSpecularRadiance(p, surface.normal, toViewer, surface.roughness, secondary);
#ifdef HAS_COAT
  float coatNoV = dot(surface.coatNormal, toViewer);
  vec3 coated = surface.coat * drF_Schlick(vec3(DR_DIELECTRIC_F0), coatNoV, surface.coatRoughness);
  color = mix(color, drSpecularRadiance(p, surface.coatNormal, toViewer, surface.coatRoughness, secondary), coated);
#endif
  return color + lampLight
    * drScratchGlint(surface.scratch, surface.scratchAlong, DR_INCIDENT(DR_LAMP, p).direction, toViewer);
}
