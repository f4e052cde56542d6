// A die of thin panes, through which rays go straight.

vec4 drRefractedRadiance(vec3 p, vec3 normal, vec3 direction, float footprint) {
  vec3 exit = p + direction * max(drSolidInterval(p, direction).y, 0.);
  return vec4(drExitRadiance(exit, direction, 0., drDieMedium().meanTransmission, vec4(0)), 1);
}

// Not physical: the background is dimmed by one pane, and not by two.
float drTransparency(vec3 transmission) {
  return drLuminance(transmission * inversesqrt(drDieMedium().meanTransmission));
}

vec3 drCausticGain(vec3 from, vec3 normal, DrIncidentLight light) {
  const float GLOW_IN_SHADOW = .57;
  return drDieMedium().meanTransmission + drDieTint() * GLOW_IN_SHADOW;
}
