// A die of thin panes, through which rays go straight.

vec4 drSeenThrough(vec3 p, vec3 normal, vec3 direction, float footprint) {
  vec3 exit = p + direction * max(drSolidSpan(p, direction).y, 0.);
  return vec4(drSeenBeyond(exit, direction, 0., drDieMedium().clarity, vec4(0)), 1);
}

// Not physical: the background is dimmed by one pane, and not by two.
float drClearShare(vec3 transmission) { return drLuminance(transmission * inversesqrt(drDieMedium().clarity)); }

vec3 drPassedLight(vec3 from, vec3 normal, DrIncidentLight light) {
  const float GLOW_IN_SHADOW = .57;
  return drDieMedium().clarity + drDieTint() * GLOW_IN_SHADOW;
}
