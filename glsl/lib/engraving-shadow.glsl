// The shadow that the lip of a die's engraving casts into it, in either integrator. Not physical: it falls from
// whichever of the key and the lamp is stronger there, and dims all light alike. Two shadows would cancel out.
#include "objects/dice/marks.glsl"

// How far a light leans across a face for each unit of height, times its weight; and that weight.
vec3 drLeanOf(DrIncidentLight light, DrFace face) {
  const float LOWEST_SINE = .7;  // Keeps a shadow from covering a whole stroke.
  vec3 toLight = light.direction * drRotation * face.frame;
  float weight = drSquare(drLuminance(drWhiteCardRadiance(light)) * max(toLight.z, 0.));
  return vec3(toLight.xy / max(toLight.z, LOWEST_SINE), 1) * weight;
}

// The fraction of light that reaches what is seen at p, on the die's surface.
float drEngravingVisibility(DrSurface surface, vec3 p, float footprint) {
  const float WALL_BOUNCE = .17;  // What the far wall sends into the shadow.
  const float REACH = .85, PENUMBRA = .42;  // For each unit of depth.
  const float SHADOW_FREQUENCY = 70.;
  const float SHORT_LEAN = .25;  // A greater lean is evened out, so that a light nearly overhead still shows the cut.
  DrFace face = drFaceOver(p);
  vec3 lights = drLeanOf(DR_INCIDENT(DR_KEY, drPosition), face) + drLeanOf(DR_INCIDENT(DR_LAMP, drPosition), face);
  vec2 lean = lights.xy / (lights.z + 1e-3);
  vec3 point = surface.engravingPoint;
  vec2 atLip = point.xy + lean * (REACH * point.z / (length(lean) + SHORT_LEAN));
  float clearance = drMarkAt(face.index, atLip).signedDistance;
  float soft = point.z * PENUMBRA + footprint * .6;
  // On a small die the shadow would only dim the numeral.
  float strength = surface.engraving * drBandLimit(SHADOW_FREQUENCY, footprint);
  return mix(1., mix(WALL_BOUNCE, 1., smoothstep(-soft, soft, clearance)), strength);
}
