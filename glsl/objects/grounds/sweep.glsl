// A product photographer's sweep: neutral paper with a satin finish, a fine tooth and a slight cockle.

vec4 drGroundCheapMaterial() { return vec4(vec3(.7), PF(0)); }

DrSurface drGroundSurface(vec2 p, vec3 direction, float footprint) {
  const float GRAIN_FREQUENCY = 42., GRAIN_CONTRAST = .03, GRAIN_SLOPE = .03;
  const float TOOTH_FREQUENCY = 11., TOOTH_SLOPE = .035, COCKLE_FREQUENCY = .3, COCKLE_SLOPE = .022;
  vec3 tooth = drNoiseGradient(rot(2.) * p * TOOTH_FREQUENCY) * drBandLimit(TOOTH_FREQUENCY, footprint);
  vec2 cockle = drNoiseGradient(rot(.9) * p * COCKLE_FREQUENCY).yz;
  vec3 grain = drNoiseGradient(rot(.6) * p * GRAIN_FREQUENCY) * drBandLimit(GRAIN_FREQUENCY, footprint);
  // Not physical: far off it fades into the backdrop's colour, so that there is no horizon.
  const vec2 FADE_BEHIND = vec2(8, 45), FADE_AROUND = vec2(30, 70);  // From and to, in centimetres.
  const float UNREFLECTED = .96;  // Shading passes only this fraction of the emission.
  float behind = smoothstep(FADE_BEHIND.x, FADE_BEHIND.y, -p.y);
  float far = max(behind, smoothstep(FADE_AROUND.x, FADE_AROUND.y, length(p)));
  vec3 albedo = drGroundCheapMaterial().rgb * (1. + GRAIN_CONTRAST * grain.x);
  vec2 slope = grain.yz * GRAIN_SLOPE + tooth.yz * TOOTH_SLOPE + cockle * COCKLE_SLOPE;
  vec3 normal = normalize(vec3(slope.x, 1, slope.y));
  DrSurface surface = drBaseSurface(albedo, normal, mix(PF(0), 1., far));
  surface.cavity = 1. - far;
  surface.emission = DR_BACKDROP * far / UNREFLECTED;
  return surface;
}
