// A field that wears the rig: its body bends, and gains a face and limbs of its own material. The body's file knows
// nothing of this. src/stage/alive/rig.ts sends the pose, and names each part of it as DR_RIG_*.
#include "objects/rig/body.glsl"
#include "objects/rig/face.glsl"
#include "objects/rig/limbs.glsl"

vec2 drPuppetSdf(vec3 p) {
  vec3 q = drOnBody(p);
  vec2 body = drWithFace(map(local(q, DR_RIG_OWN)), q);
  return opU(vec2(body.x * DR_RIG_BOUND, body.y), vec2(min(drArms(p), drLegs(p)), DR_LIMB));
}

// The field's contract traces the whole puppet, and describes the body.
#define map drPuppetSdf
#define drCheapMaterial drBodyCheapMaterial
#define drSurfaceAt drBodySurfaceAt
#include "objects/contracts/field.glsl"
#undef map
#undef drCheapMaterial
#undef drSurfaceAt

// A hit in the body's own frame. Any part of the rig gets one spot of the body, whose material it borrows.
DrHit drHitOnBody(DrHit hit) {
  const int DR_SKIN_STEPS = 12;
  const float DR_ON_SKIN = .02;
  DrHit skin = DrHit(hit.t, DR_RIG_SKIN, vec3(0, 0, 1) * M3(DR_RIG_OWN + 3), 1.);
  for (int i = drZero; i < DR_SKIN_STEPS; i++) {
    vec2 field = map(skin.position);
    skin.material = field.y > 0. ? field.y : skin.material;
    if (field.x < DR_ON_SKIN) break;
    skin.position -= skin.normal * min(field.x, DR_RIG_UNIT);
  }
  if (hit.material >= DR_LIMB) return skin;
  return DrHit(hit.t, local(drOnBody(hit.position), DR_RIG_OWN), hit.normal * drBodyTurn(), hit.material);
}

// The linear albedo and the roughness of a part of the rig, given those of the body.
vec4 drRigMaterial(DrHit hit, vec4 skin) {
  const float DR_LIMB_SHADE = .72, DR_LID_SHADE = .85, DR_DARK_SKIN = .035, DR_SATIN = .5;
  const vec4 DR_DARK_CLAY = vec4(.02, .014, .012, .55), DR_PALE_CLAY = vec4(.6, .55, .45, .55);
  vec3 face = drOnFace(drOnBody(hit.position));
  if (hit.material == DR_EYE) return vec4(drSrgbToLinear(drEyeColor(face)), .13);
  if (hit.material == DR_MOUTH) return vec4(drSrgbToLinear(drMouthColor(drOnMouth(face.xy))), .6);
  if (hit.material == DR_BROW) return drLuminance(skin.rgb) < DR_DARK_SKIN ? DR_PALE_CLAY : DR_DARK_CLAY;
  // A mirror for a lid would show only the dark room, and hide the brow.
  if (hit.material == DR_LID) return vec4(skin.rgb * DR_LID_SHADE, max(skin.a, DR_SATIN));
  return vec4(skin.rgb * DR_LIMB_SHADE, skin.a);
}

vec4 drCheapMaterial(DrHit hit) {
  vec4 body = drBodyCheapMaterial(drHitOnBody(hit));
  return hit.material >= DR_LIMB ? drRigMaterial(hit, body) : body;
}

DrSurface drSurfaceAt(DrHit hit, vec3 direction, float footprint) {
  const float DR_PORE_FREQUENCY = 21., DR_DENT_FREQUENCY = 3.7, DR_EYE_WRAP = .5;
  mat3 turn = drBodyTurn();
  DrSurface body = drBodySurfaceAt(drHitOnBody(hit), direction * turn, footprint);
  body.normal = turn * body.normal;
  body.coatNormal = turn * body.coatNormal;
  body.refracted = turn * body.refracted;
  if (hit.material < DR_LIMB) return body;

  // The rougher a part is, the more it shows pores, and the dents of the fingers that shaped it.
  vec4 own = drRigMaterial(hit, vec4(body.albedo, body.roughness));
  vec3 onPart = hit.material == DR_LIMB ? hit.position : drOnBody(hit.position);
  vec2 at = onPart.xy + .6 * onPart.z;
  vec3 grain = drNoiseGradient(at * DR_PORE_FREQUENCY) * drBandLimit(DR_PORE_FREQUENCY, footprint)
    + .7 * drNoiseGradient(at * DR_DENT_FREQUENCY);
  float bump = .12 * own.a * own.a;
  DrSurface part = drBaseSurface(own.rgb * (1. + bump * grain.x), normalize(hit.normal - bump * vec3(grain.yz, 0)), own.a);
  bool isSkin = hit.material == DR_LIMB || hit.material == DR_LID;
  part.wrap = isSkin ? body.wrap : hit.material == DR_EYE ? DR_EYE_WRAP : 0.;
  part.metalness = isSkin ? body.metalness : 0.;
  part.coat = isSkin ? body.coat : 0.;
  part.coatRoughness = body.coatRoughness;
  return part;
}
