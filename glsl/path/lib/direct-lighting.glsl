// Direct lighting (next-event estimation). Every light is sampled, and so is each specular lobe of the BSDF, combined
// by multiple importance sampling (MIS) with the power heuristic (Veach and Guibas, 1995). A reservoir then picks one
// of these candidates by its unshadowed radiance (Talbot and others, 2005), so one shadow ray serves them all.
#include "lib/fine-detail.glsl"
#include "path/lib/bsdf.glsl"
#include "path/lib/light-sampling.glsl"
#include "path/lib/vertex.glsl"

uniform int drBulbCount;
uniform vec4 drBulbPositions[DR_MAX_BULBS];  // With the bulb's radius.
uniform vec4 drBulbColors[DR_MAX_BULBS];

// A vertex's BSDF for one direction of view.
struct DrBsdf {
  DrVertex vertex;
  DrGgx specular;
  DrGgx coat;
  vec3 diffuseNormal;
};

// The selected candidate.
struct DrDirectLight {
  DrReservoir reservoir;
  vec3 radiance;
  vec3 direction;
  float distance;
};

void drAddCandidate(inout DrDirectLight direct, vec3 radiance, vec3 direction, float distance) {
  bool isSelected = drReservoirUpdate(direct.reservoir, drAverage(radiance));
  direct.radiance = isSelected ? radiance : direct.radiance;
  direct.direction = isSelected ? direction : direct.direction;
  direct.distance = isSelected ? distance : direct.distance;
}

// Fades a light out as it sinks below the geometric horizon, through which a shading normal would let it leak.
float drHorizonFade(vec3 geometricNormal, vec3 direction) {
  return drSaturate(dot(geometricNormal, direction) * 20. + 1.);
}

// BSDF x cosine x radiance / pdf, with the MIS weight on the specular lobes. Diffuse takes light samples alone.
vec3 drLightEstimate(DrBsdf bsdf, DrLightSample lightSample) {
  vec2 bsdfPdfs = vec2(drGgxPdf(bsdf.specular, lightSample.direction), drGgxPdf(bsdf.coat, lightSample.direction));
  vec2 misWeighted = bsdfPdfs * lightSample.pdf / (bsdfPdfs * bsdfPdfs + lightSample.pdf * lightSample.pdf);
  float diffuse = drDiffusePdf(bsdf.diffuseNormal, lightSample.direction, bsdf.vertex.wrap) / lightSample.pdf;
  vec3 specular = bsdf.vertex.specular * misWeighted.x + bsdf.vertex.coat * misWeighted.y;
  specular *= drHorizonFade(bsdf.vertex.geometricNormal, lightSample.direction);
  return lightSample.radiance * (bsdf.vertex.diffuse * diffuse + specular);
}

// The other half of MIS: one sample of a specular lobe, and all the lights along it.
void drAddBsdfCandidate(inout DrDirectLight direct, DrBsdf bsdf, DrGgx lobe, vec3 reflectance, vec3 p, vec2 u) {
  vec3 direction = drSampleGgx(lobe, u), sum = vec3(0);
  float bsdfPdf2 = drSquare(drGgxPdf(lobe, direction)), nearest = 1e4;
  DrLightSample lightSample;
#define DR_ADD(source) \
  lightSample = drEvalLight(source, p, direction); \
  sum += lightSample.radiance * (bsdfPdf2 / (bsdfPdf2 + lightSample.pdf * lightSample.pdf)); \
  nearest = lightSample.radiance == vec3(0) ? nearest : min(nearest, lightSample.distance);
  DR_EACH_LIGHT(DR_ADD)
#undef DR_ADD
  drAddCandidate(direct, sum * reflectance * drHorizonFade(bsdf.vertex.geometricNormal, direction), direction,
    nearest - float(DR_LIGHT_HOUSING));
}

// One bulb, picked by its solid angle. Its highlight is widened, since no BSDF sample looks for it.
void drAddBulbCandidate(inout DrDirectLight direct, DrBsdf bsdf, vec3 p, float u) {
  const float DR_BULB_ROUGHNESS = .2, DR_HOLDER_RADII = 4.;  // Its own holder casts no shadow.
  DrReservoir bulbs = DrReservoir(u, 0.);
  int selected = 0;
  for (int i = drZero; i < drBulbCount; i++) {
    vec4 bulb = drBulbPositions[i];
    float weight = bulb.w * bulb.w / (dot(bulb.xyz - p, bulb.xyz - p) + bulb.w * bulb.w);
    if (drReservoirUpdate(bulbs, weight)) selected = i;
  }
  vec4 bulb = drBulbPositions[selected];
  float toBulb = max(distance(bulb.xyz, p), 1e-4);
  vec3 direction = (bulb.xyz - p) / toBulb, toViewer = bsdf.specular.toViewer;
  DrVertex vertex = bsdf.vertex;
  DrGgx specular = drGgx(vertex.normal, toViewer, max(vertex.roughness, DR_BULB_ROUGHNESS));
  DrGgx coat = drGgx(vertex.coatNormal, toViewer, max(vertex.coatRoughness, DR_BULB_ROUGHNESS));
  vec3 reflected = vertex.diffuse * drDiffusePdf(bsdf.diffuseNormal, direction, vertex.wrap)
    + vertex.specular * drGgxPdf(specular, direction) + vertex.coat * drGgxPdf(coat, direction);
  // The weight is the bulb's solid angle over pi, so it cancels with the probability of picking it.
  drAddCandidate(direct, drBulbColors[selected].rgb * reflected * (DR_PI * bulbs.weightSum), direction,
    toBulb - DR_HOLDER_RADII * bulb.w);
}

// `radiance` estimates all that would be reflected if nothing cast a shadow. The last three arguments are
// uniform random numbers.
DrDirectLight drDirectLight(DrBsdf bsdf, vec3 p, vec2 u, float lightChoice, float shadowJitter) {
  DrDirectLight direct = DrDirectLight(DrReservoir(lightChoice, 0.), vec3(0), vec3(0, 1, 0), 0.);
  DrLightSample lightSample = drSampleLight(DR_KEY, p, u);
  drAddCandidate(direct, drLightEstimate(bsdf, lightSample), lightSample.direction,
    lightSample.distance - float(DR_LIGHT_HOUSING));

  vec2 along = vec2(cos(bsdf.vertex.scratchAngle), sin(bsdf.vertex.scratchAngle));
  DrIncidentLight lamp = DR_INCIDENT(DR_LAMP, p);
  vec3 glint = drDiffuseRadiance(lamp, bsdf.vertex.normal, 0.)
    * drScratchGlint(bsdf.vertex.scratch, along, lamp.direction, bsdf.specular.toViewer);
  lightSample = drSampleLight(DR_LAMP, p, u);
  drAddCandidate(direct, drLightEstimate(bsdf, lightSample) + glint, lightSample.direction,
    lightSample.distance - float(DR_LIGHT_HOUSING));

  // Not physical: the fill lights are placed with no regard for the props, so only what is near shadows them.
  const vec2 DR_FILL_SHADOW = vec2(2.5, 7);  // Centimetres, over which it fades.
  float fillShadowLength = mix(DR_FILL_SHADOW.x, DR_FILL_SHADOW.y, shadowJitter);
#define DR_ADD(source) \
  lightSample = drSampleLight(source, p, u); \
  drAddCandidate(direct, drLightEstimate(bsdf, lightSample), lightSample.direction, \
    min(lightSample.distance - float(DR_LIGHT_HOUSING), fillShadowLength));
  DR_EACH_FILL(DR_ADD)
#undef DR_ADD

  drAddBsdfCandidate(direct, bsdf, bsdf.specular, bsdf.vertex.specular, p, u);
  drAddBsdfCandidate(direct, bsdf, bsdf.coat, vec3(bsdf.vertex.coat), p, u);
  drAddBulbCandidate(direct, bsdf, p, u.x);
  direct.radiance = drReservoirEstimate(direct.reservoir, direct.radiance);
  return direct;
}
