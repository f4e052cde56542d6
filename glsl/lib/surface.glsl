// A material fills in what differs from drPlainSurface.
struct DrSurface {
  vec3 albedo;
  vec3 normal;
  float roughness;
  float metalness;
  float wrap;
  float f0;        // What a dielectric reflects head on.
  float cavity;    // The share of light that reaches into a groove.
  vec3 emission;   // Light from inside; less of it gets out at a grazing angle.
  float sparkle;   // The share of the lamp that scratches throw at the eye.
  float clear;     // How much of the background shows through, in a transparent film.
  float coat;      // A second, clear lobe, if the object defines HAS_COAT.
  float coatRoughness;
  vec3 coatNormal;
};

DrSurface drPlainSurface(vec3 albedo, vec3 normal, float roughness) {
  return DrSurface(albedo, normal, roughness, 0., 0., .04, 1., vec3(0), 0., 0., 0., .1, normal);
}
