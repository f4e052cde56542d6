// Lights a surface: diffuse, specular and clear coat.
#include "lib/specular.glsl"
#include "lib/environment.glsl"
#include "lib/fine-detail.glsl"
#include "fast/lib/secondary-light.glsl"

// The flames and bulbs, as one light without a shadow. The ground has their pools from fast/passes/bulb-glow.glsl.
uniform vec4 drNearLight;  // Its place, and the square of the width over which it is spread.
uniform vec3 drNearPower;

DrIncidentLight drNearLightAt(vec3 p) {
  const float DR_SIZE_SEEN = .07;  // Keeps its highlight from being a speck.
  vec3 offset = drNearLight.xyz - p;
  float away2 = dot(offset, offset) + 1e-4;
  vec3 radiance = drNearPower / ((away2 + drNearLight.w) * DR_SIZE_SEEN * DR_SIZE_SEEN);
  return DrIncidentLight(offset * inversesqrt(away2), DR_SIZE_SEEN, radiance);
}

// Fades a highlight out as its light sinks below the surface's horizon.
float drAboveHorizon(vec3 normal, DrIncidentLight light) { return drSaturate(dot(normal, light.direction) * 5. + .5); }

vec3 drHighlight(DrIncidentLight light, float coverage, vec3 normal) {
  return light.radiance * (coverage * drAboveHorizon(normal, light));
}

// What one glossy lobe sees: lights, other objects, and the room or the ground.
vec3 drGloss(vec3 p, vec3 normal, vec3 toViewer, float roughness, DrSecondary secondary) {
  DrLobe lobe = drLobeOf(normal, toViewer, roughness);
  DrIncidentLight key = DR_INCIDENT(DR_KEY, p);
  vec3 shadowed = drHighlight(key, drLightCoverage(lobe, p, DR_KEY) * secondary.open.x, normal)
    + drHighlight(DR_INCIDENT(DR_LAMP, p), drLightCoverage(lobe, p, DR_LAMP), normal) * secondary.open.y;
  // The ground map has no shadows of moving objects, so a lobe that points down is dimmed by ambient occlusion.
  float open = mix(1., secondary.open.z * secondary.open.z, drFall(-.5, 0., lobe.frame[2].y));
#ifdef DR_DIE
  // What a steep face mirrors is the desk at the die's own foot, which the die shades.
  const float DR_FOOT_LIGHT = .4;
  open *= mix(1., DR_FOOT_LIGHT, drFall(-.9, -.45, lobe.frame[2].y));
#endif
  vec3 rest = drEnvironment(p, lobe.frame[2], lobe.width.x) * open;
#define DR_ADD(source) rest += drHighlight(DR_INCIDENT(source, p), drLightCoverage(lobe, p, source), normal);
  DR_EACH_FILL(DR_ADD)
#undef DR_ADD
#ifndef DR_GROUND
  rest += drHighlight(drNearLightAt(p), drDiscCoverage(lobe, drNearLightAt(p)), normal);
#endif
  return shadowed + rest * (1. - secondary.mirrored.a) + secondary.mirrored.rgb;
}

// The light that leaves a surface toward the viewer. All vectors are in the world.
vec3 drShade(DrSurface surface, vec3 p, vec3 toViewer, DrSecondary secondary) {
  vec3 lampLight = drDiffuse(DR_INCIDENT(DR_LAMP, p), surface.normal, surface.wrap) * secondary.open.y, lesser = vec3(0);
#define DR_ADD(source) lesser += drDiffuse(DR_INCIDENT(source, p), surface.normal, surface.wrap);
  DR_EACH_FILL(DR_ADD)
#undef DR_ADD
#ifndef DR_GROUND
  lesser += drDiffuse(drNearLightAt(p), surface.normal, surface.wrap);
#endif
  vec3 diffuse = secondary.ambient + lampLight + lesser * secondary.open.z
    + drDiffuse(DR_INCIDENT(DR_KEY, p), surface.normal, surface.wrap) * secondary.open.x;

  vec3 f0 = mix(vec3(surface.f0), surface.albedo, surface.metalness);
  vec3 reflectance = drReflectance(f0, dot(surface.normal, toViewer), surface.roughness);
  vec3 scattered = surface.albedo * (1. - surface.metalness) * diffuse * surface.cavity + surface.emission;
  vec3 color = scattered * (1. - reflectance)
    + reflectance * surface.cavity * drGloss(p, surface.normal, toViewer, surface.roughness, secondary);
#ifdef HAS_COAT
  float coatNoV = dot(surface.coatNormal, toViewer);
  vec3 coated = surface.coat * drReflectance(vec3(DR_DIELECTRIC_F0), coatNoV, surface.coatRoughness);
  color = mix(color, drGloss(p, surface.coatNormal, toViewer, surface.coatRoughness, secondary), coated);
#endif
  return color + lampLight * drScratchGlint(surface.scratch, surface.scratchAlong, DR_INCIDENT(DR_LAMP, p).direction, toViewer);
}
