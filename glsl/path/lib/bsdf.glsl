// The lobes of the BSDF. Each is normalised so that its value times the cosine equals its pdf, and loses no energy.
#include "path/lib/sampler.glsl"

// The Fresnel reflectance of a smooth dielectric for unpolarised light. `eta` is the index beyond over the one before.
float drFresnelDielectric(float cosine, float eta) {
  float c = drSaturate(cosine), g2 = eta * eta - 1. + c * c, g = sqrt(max(g2, 1e-12));
  float s = (c - g) / (c + g), p = (eta * eta * c - g) / (eta * eta * c + g);
  return g2 > 0. ? .5 * (s * s + p * p) : 1.;
}

// Cosine-weighted.
vec3 drSampleDiffuse(vec3 normal, vec2 u) {
  return drBasis(normal) * vec3(drSampleDisc(u), sqrt(1. - u.x));
}

// `wrap` carries light past the terminator, as drDiffuseRadiance does.
float drDiffusePdf(vec3 normal, vec3 direction, float wrap) {
  float NoL = dot(normal, direction);
  float facing = NoL > wrap ? NoL : drSquare(max(NoL + wrap, 0.)) / max(4. * wrap, 1e-6);
  return facing / (DR_PI * (1. + .5 * wrap * wrap));
}

// A GGX lobe (Walter and others, 2007), as the reflections from the microfacets that the viewer sees.
struct DrGgx {
  vec3 normal;
  vec3 toViewer;
  float alpha;
  float masking;  // Smith's G1 / (4 NoV).
};

DrGgx drGgx(vec3 normal, vec3 toViewer, float roughness) {
  const float DR_MIN_ALPHA = .003;  // A narrower lobe is lost in a float's rounding.
  const float DR_MIN_NOV = .02;  // A bump can turn a normal away from the viewer.
  normal = normalize(normal + toViewer * max(DR_MIN_NOV - dot(normal, toViewer), 0.));
  float alpha = clamp(roughness * roughness, DR_MIN_ALPHA, 1.), NoV = dot(normal, toViewer);
  return DrGgx(normal, toViewer, alpha, .5 / (NoV + sqrt(mix(NoV * NoV, 1., alpha * alpha))));
}

// Samples the distribution of visible normals (VNDF) with a spherical cap (Dupuy and Benyoub, 2023).
vec3 drSampleVndf(DrGgx lobe, vec2 u) {
  mat3 frame = drBasis(lobe.normal);
  vec3 stretch = vec3(vec2(lobe.alpha), 1), view = normalize(lobe.toViewer * frame * stretch);
  float z = mix(1., -view.z, u.x);
  vec3 onCap = vec3(drSampleDisc(vec2(max(1. - z * z, 0.), u.y)), z);
  return frame * normalize((onCap + view) * stretch + vec3(0, 0, 1e-7));
}

// Mirrors a direction that points below a surface to above it.
vec3 drMirrorAbove(vec3 direction, vec3 normal) { return direction - 2. * normal * min(dot(direction, normal), 0.); }

// Not physical: what a microfacet reflects below the surface is mirrored back, in place of multiple scattering.
vec3 drSampleGgx(DrGgx lobe, vec2 u) {
  return drMirrorAbove(reflect(-lobe.toViewer, drSampleVndf(lobe, u)), lobe.normal);
}

// The GGX normal distribution at the half vector of this direction. H is left unnormalised, so NoH is scaled with it.
float drD_GGX(DrGgx lobe, vec3 direction) {
  vec3 H = direction + lobe.toViewer;
  float NoH = dot(H, lobe.normal), alpha2 = lobe.alpha * lobe.alpha;
  vec3 tangential = H - lobe.normal * NoH;
  float denominator = dot(tangential, tangential) + alpha2 * NoH * NoH;
  return NoH > 0. ? alpha2 / DR_PI * drSquare(dot(H, H) / max(denominator, 1e-12)) : 0.;
}

float drGgxPdf(DrGgx lobe, vec3 direction) {
  float D = drD_GGX(lobe, direction) + drD_GGX(lobe, reflect(direction, lobe.normal));
  return dot(direction, lobe.normal) > 0. ? D * lobe.masking : 0.;
}
