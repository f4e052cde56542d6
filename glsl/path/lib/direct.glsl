// Direct light. Every light is sampled, and so is each glossy lobe, weighted by the power heuristic (Veach and Guibas,
// 1995). One of those samples is picked by its brightness, and its shadow ray stands for them all.
#include "lib/fine-detail.glsl"
#include "path/lib/bsdf.glsl"
#include "path/lib/lamps.glsl"
#include "path/lib/vertex.glsl"

uniform int drBulbCount;
uniform vec4 drBulbPlaces[DR_MAX_BULBS];  // With the bulb's radius.
uniform vec4 drBulbColors[DR_MAX_BULBS];

// A vertex, ready to be lit.
struct DrBsdf {
  DrVertex vertex;
  DrGloss gloss;
  DrGloss coat;
  vec3 diffuseNormal;
};

struct DrDirect {
  DrReservoir reservoir;
  vec3 light;
  vec3 direction;
  float distance;
};

void drOffer(inout DrDirect direct, vec3 light, vec3 direction, float distance) {
  bool takes = drTakes(direct.reservoir, drWeight(light));
  direct.light = takes ? light : direct.light;
  direct.direction = takes ? direction : direct.direction;
  direct.distance = takes ? distance : direct.distance;
}

// Fades a light out as it sinks below the shape's own horizon, which a bumped normal knows nothing of.
float drAbove(vec3 geometric, vec3 direction) { return drSaturate(dot(geometric, direction) * 20. + 1.); }

vec3 drFromGlimpse(DrBsdf bsdf, DrGlimpse seen) {
  vec2 lobes = vec2(drGlossDensity(bsdf.gloss, seen.direction), drGlossDensity(bsdf.coat, seen.direction));
  vec2 weighted = lobes * seen.density / (lobes * lobes + seen.density * seen.density);
  float diffuse = drDiffuseDensity(bsdf.diffuseNormal, seen.direction, bsdf.vertex.wrap) / seen.density;
  vec3 glossy = bsdf.vertex.gloss * weighted.x + bsdf.vertex.coat * weighted.y;
  return seen.radiance * (bsdf.vertex.diffuse * diffuse + glossy * drAbove(bsdf.vertex.geometric, seen.direction));
}

void drOfferLobe(inout DrDirect direct, DrBsdf bsdf, DrGloss lobe, vec3 share, vec3 p, vec2 u) {
  vec3 direction = drSampleGloss(lobe, u), sum = vec3(0);
  float density2 = drSquare(drGlossDensity(lobe, direction)), nearest = 1e4;
  DrGlimpse seen;
#define DR_ADD(source) \
  seen = drEvalLight(source, p, direction); \
  sum += seen.radiance * (density2 / (density2 + seen.density * seen.density)); \
  nearest = seen.radiance == vec3(0) ? nearest : min(nearest, seen.distance);
  DR_EACH_LIGHT(DR_ADD)
#undef DR_ADD
  drOffer(direct, sum * share * drAbove(bsdf.vertex.geometric, direction), direction, nearest - float(DR_LIGHT_HOUSING));
}

// One bulb, picked by its nearness. Its highlight is widened, since no glossy ray looks for it.
void drOfferBulb(inout DrDirect direct, DrBsdf bsdf, vec3 p, float u) {
  const float DR_BULB_ROUGHNESS = .2, DR_HOLDER_RADII = 4.;  // Its own holder casts no shadow.
  DrReservoir bulbs = DrReservoir(u, 0.);
  int chosen = 0;
  for (int i = drZero; i < drBulbCount; i++) {
    vec4 bulb = drBulbPlaces[i];
    float weight = bulb.w * bulb.w / (dot(bulb.xyz - p, bulb.xyz - p) + bulb.w * bulb.w);
    if (drTakes(bulbs, weight)) chosen = i;
  }
  vec4 bulb = drBulbPlaces[chosen];
  float far = max(distance(bulb.xyz, p), 1e-4);
  vec3 direction = (bulb.xyz - p) / far, toViewer = bsdf.gloss.toViewer;
  DrVertex at = bsdf.vertex;
  vec3 sent = at.diffuse * drDiffuseDensity(bsdf.diffuseNormal, direction, at.wrap)
    + at.gloss * drGlossDensity(drGlossOf(at.normal, toViewer, max(at.roughness, DR_BULB_ROUGHNESS)), direction)
    + at.coat * drGlossDensity(drGlossOf(at.coatNormal, toViewer, max(at.coatRoughness, DR_BULB_ROUGHNESS)), direction);
  // The weight is the bulb's solid angle over pi, so it cancels with the chance of picking it.
  drOffer(direct, drBulbColors[chosen].rgb * sent * (DR_PI * bulbs.total), direction, far - DR_HOLDER_RADII * bulb.w);
}

// `light` is all that would be reflected if nothing cast a shadow.
DrDirect drDirectLight(DrBsdf bsdf, vec3 p, vec2 u, float pick, float fade) {
  DrDirect direct = DrDirect(DrReservoir(pick, 0.), vec3(0), vec3(0, 1, 0), 0.);
  DrGlimpse seen = drSampleLight(DR_KEY, p, u);
  drOffer(direct, drFromGlimpse(bsdf, seen), seen.direction, seen.distance - float(DR_LIGHT_HOUSING));

  vec2 along = vec2(cos(bsdf.vertex.scratchAngle), sin(bsdf.vertex.scratchAngle));
  DrIncidentLight lamp = DR_INCIDENT(DR_LAMP, p);
  vec3 glint = drDiffuse(lamp, bsdf.vertex.normal, 0.)
    * drScratchGlint(bsdf.vertex.scratch, along, lamp.direction, bsdf.gloss.toViewer);
  seen = drSampleLight(DR_LAMP, p, u);
  drOffer(direct, drFromGlimpse(bsdf, seen) + glint, seen.direction, seen.distance - float(DR_LIGHT_HOUSING));

  // Not physical: the rigs' lesser lights are hung with no regard for the props, so only what is near shadows them.
  const vec2 DR_LESSER_SHADOW = vec2(2.5, 7);  // Centimetres, over which it fades.
  float lesserReach = mix(DR_LESSER_SHADOW.x, DR_LESSER_SHADOW.y, fade);
#define DR_ADD(source) \
  seen = drSampleLight(source, p, u); \
  drOffer(direct, drFromGlimpse(bsdf, seen), seen.direction, min(seen.distance - float(DR_LIGHT_HOUSING), lesserReach));
  DR_EACH_FILL(DR_ADD)
#undef DR_ADD

  drOfferLobe(direct, bsdf, bsdf.gloss, bsdf.vertex.gloss, p, u);
  drOfferLobe(direct, bsdf, bsdf.coat, vec3(bsdf.vertex.coat), p, u);
  drOfferBulb(direct, bsdf, p, u.x);
  direct.light = drForAll(direct.reservoir, direct.light);
  return direct;
}
