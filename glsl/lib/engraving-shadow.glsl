// The shadow that the lip of a die's engraving casts into it, in either integrator.
// Not physical: the key's and the lamp's are averaged, and dim all light alike.
#include "objects/dice/marks.glsl"

// How much of a light reaches a point in the cut, and how much would without the lip.
vec2 drPastLip(DrFace face, vec3 point, DrIncidentLight light, float footprint) {
  const float REACH = .7, LOWEST_SINE = .7;  // These keep a shadow from covering a whole stroke.
  const float PENUMBRA = .55;  // For each unit of depth.
  vec3 toLight = light.direction * drRotation * face.frame;
  vec2 atLip = point.xy + toLight.xy * (REACH * point.z / max(toLight.z, LOWEST_SINE));
  float clearance = drMarkAt(face.index, atLip).signedDistance;
  float soft = point.z * PENUMBRA + footprint * .6;
  return drLuminance(drWhiteCardRadiance(light)) * max(toLight.z, 0.) * vec2(smoothstep(-soft, soft * .7, clearance), 1);
}

// The fraction of light that reaches what is seen at p, on the die's surface.
float drEngravingVisibility(DrSurface surface, vec3 p, float footprint) {
  const float WALL_BOUNCE = .16;  // What the far wall sends into the shadow.
  DrFace face = drFaceOver(p);
  vec2 light = drPastLip(face, surface.engravingPoint, DR_INCIDENT(DR_KEY, drPosition), footprint)
    + drPastLip(face, surface.engravingPoint, DR_INCIDENT(DR_LAMP, drPosition), footprint) + vec2(.02, .03);
  return mix(1., mix(WALL_BOUNCE, 1., light.x / light.y), surface.engraving);
}
