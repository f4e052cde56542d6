// What handling does to a die, whatever it is made of: it dulls the polish, bruises the corners and yellows the body.
#include "objects/dice/die.glsl"

// Corners take the knocks, and so do some stretches of some edges. `wander` is three smooth noises from -1 to 1.
float drRubbed(vec3 p, float nearEdge, vec3 wander) {
  float atCorner = smoothstep(.88, 1., length(p) / drCornerRadius());
  return nearEdge * drSaturate(atCorner * (.75 + .3 * wander.z) + .3 * wander.y + .1);
}

vec2 drGrainSlope(DrGrain grain, float rubbed) {
  const float WAVINESS = .004, NEW_TOOTH = .005, OLD_TOOTH = .03, RUBBED_TOOTH = .09;
  return grain.waviness * WAVINESS + grain.tooth * (NEW_TOOTH + drAge() * (OLD_TOOTH + RUBBED_TOOTH * rubbed));
}

// Broken plastic scatters light, which shows pale on a dark or a clear die.
void drFrost(inout DrSurface surface, float amount) {
  amount *= 1. - surface.metalness;
  surface.albedo = mix(surface.albedo, max(sqrt(drDieTint()) * .7 + .15, surface.albedo), amount);
  surface.transmission *= 1. - amount;
}

void drWearDie(inout DrSurface surface, DrDiePoint at) {
  const vec3 YELLOWING = vec3(.05, .13, .4), GRIME = vec3(.55, .68, .85);  // What each absorbs.
  const float SMEAR_ROUGHNESS = .1, DAMAGE_ROUGHNESS = .4, DAMAGE_PALENESS = .13;
  DrGrain grain = at.grain;
  float age = drAge();
  float bruise = at.rubbed * drSaturate(.15 + .7 * grain.speckle + .7 * grain.dust + .4 * grain.mottle);
  float damage = min(age * (age * grain.pit + .7 * grain.scuff + bruise), 1.);
  float smear = age * drSaturate(.5 + .5 * grain.blotch + .3 * grain.mottle);
  float dulling = SMEAR_ROUGHNESS * smear + DAMAGE_ROUGHNESS * damage;
  surface.roughness += dulling * (1. - .7 * surface.metalness);
  surface.coatRoughness += dulling;

  // A pale die yellows, and holds dirt where it is damaged.
  float paleness = smoothstep(.1, .8, drLuminance(surface.albedo)) * .7 * (1. - surface.metalness);
  float yellowed = age * (.1 + .6 * age + .9 * DR_PATTERN_SEED.z + .15 * grain.blotch);
  float dirt = age * (grain.pit + .7 * grain.scuff + .5 * bruise + smear * (.1 + .7 * drNearMark(at, .04)));
  surface.albedo *= 1. - paleness * (YELLOWING * yellowed + GRIME * min(dirt, .7));
  drFrost(surface, damage * DAMAGE_PALENESS);
}
