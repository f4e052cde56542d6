#include "lib/specular.glsl"
#include "lib/surroundings.glsl"
#include "lib/surface.glsl"
#include "lib/effects.glsl"

// What one glossy lobe sees: lights, other objects, and the room or the ground.
vec3 drGloss(vec3 p, vec3 normal, vec3 toViewer, float roughness, DrEffects effects) {
  DrLobe lobe = drLobeOf(normal, toViewer, roughness);
  DrLight key = DR_LIGHT(0, p), lamp = DR_LIGHT(1, p);
  vec3 shadowed = key.radiance * drKeyCoverage(lobe, p, key) * effects.open.x * drSaturate(dot(normal, key.direction) * 5. + .5)
    + lamp.radiance * drDiscCoverage(lobe, lamp) * effects.open.y * drSaturate(dot(normal, lamp.direction) * 5. + .5);
  // The ground map knows nothing of what moves, so what looks down takes its shadow from the diffuse rays.
  float open = mix(1., effects.open.z * effects.open.z, smoothstep(0., -.5, lobe.frame[2].y));
  vec3 rest = drSurroundings(p, lobe.frame[2], lobe.width.x) * open;
  for (int i = 2; i < DR_LIGHTS; i++) {
    DrLight light = DR_LIGHT(i, p);
    rest += light.radiance * drDiscCoverage(lobe, light) * drSaturate(dot(normal, light.direction) * 5. + .5);
  }
  return shadowed + rest * (1. - effects.mirrored.a) + effects.mirrored.rgb;
}

// The light that leaves a surface toward the viewer. All vectors are in the world.
vec3 drShade(DrSurface surface, vec3 p, vec3 toViewer, DrEffects effects) {
  vec3 lampLight = drDiffuse(DR_LIGHT(1, p), surface.normal, surface.wrap) * effects.open.y;
  vec3 diffuse = effects.ambient + lampLight + drDiffuse(DR_LIGHT(0, p), surface.normal, surface.wrap) * effects.open.x;
  for (int i = 2; i < DR_LIGHTS; i++) diffuse += drDiffuse(DR_LIGHT(i, p), surface.normal, surface.wrap) * effects.open.z;

  vec3 f0 = mix(vec3(surface.f0), surface.albedo, surface.metalness);
  vec3 reflectance = drReflectance(f0, dot(surface.normal, toViewer), surface.roughness);
  vec3 color = (surface.albedo * (1. - surface.metalness) * diffuse * surface.cavity + surface.emission) * (1. - reflectance)
    + reflectance * surface.cavity * drGloss(p, surface.normal, toViewer, surface.roughness, effects);
#ifdef HAS_COAT
  vec3 coated = surface.coat * drReflectance(vec3(.04), dot(surface.coatNormal, toViewer), surface.coatRoughness);
  color = mix(color, drGloss(p, surface.coatNormal, toViewer, surface.coatRoughness, effects), coated);
#endif
  return color + lampLight * surface.sparkle;
}
