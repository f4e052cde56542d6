// What a material says about one point. It starts from drBaseSurface and sets what differs, and never reads a light.
struct DrSurface {
  vec3 albedo;
  vec3 normal;
  float roughness;
  float metalness;
  float wrap;    // How far diffuse light reaches past the terminator, as in wax.
  float f0;      // A dielectric's reflectance at normal incidence.
  float cavity;  // The fraction of light that reaches into a groove.
  vec3 emission;  // Less of it gets out at a grazing angle.

  float coat;  // A second, clear lobe, if the object defines HAS_COAT.
  float coatRoughness;
  vec3 coatNormal;

  vec3 transmission;  // The fraction of unreflected light that enters a die which defines DR_CLEAR.
  vec3 translucency;  // The colour of light that has diffused through a die which defines DR_MEAN_FREE_PATH.

  // A prop that defines DR_SEE_THROUGH shows what lies along this direction: in colour times `transmission`, and as
  // luminance times `translucency`. lib/see-through.glsl looks it up.
  vec3 refracted;

  // In a die that defines DR_GLITTER: what is suspended under the surface, and is lit from any side.
  vec3 haze;
  float glitter;
  vec3 glitterNormal;

  // Hairline grooves in the ground: how much they cover, and which way they run.
  float scratch;
  vec2 scratchAlong;

  // An engraved mark: its coverage, and the point that is seen in it, as a place on the face and a depth.
  float engraving;
  vec3 engravingPoint;
};

DrSurface drBaseSurface(vec3 albedo, vec3 normal, float roughness) {
  const float DR_COAT_ROUGHNESS = .1;
  return DrSurface(
    albedo, normal, roughness, 0., 0., DR_DIELECTRIC_F0, 1., vec3(0),
    0., DR_COAT_ROUGHNESS, normal,
    vec3(0), vec3(0), -normal,
    vec3(0), 0., normal,
    0., vec2(1, 0),
    0., vec3(0));
}

// The participating medium of a die that defines DR_CLEAR, which gives it as drDieMedium(). Coefficients are per
// centimetre. With DR_PIGMENT and DR_FLAKES it holds more, as materials/resin.glsl shows.
struct DrMedium {
  float ior;  // The index of refraction.
  vec3 absorption;
  float scattering;
  vec3 albedo;   // The colour of the scattered light.
  vec3 meanTransmission;  // The mean `transmission` of the die's surface.
};
