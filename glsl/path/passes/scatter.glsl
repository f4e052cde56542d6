// One bounce: aims a path's shadow ray at a light, and samples the BSDF for its next ray.
#include "lib/environment.glsl"
#include "path/lib/caustic-map.glsl"
#include "path/lib/contact-shadow.glsl"
#include "path/lib/direct-lighting.glsl"
#include "path/lib/intersection.glsl"
#include "path/lib/firefly-clamp.glsl"
#include "path/lib/write-path.glsl"

uniform int drBounce;
uniform bool drTransparent;

const int DR_DIFFUSE = 0, DR_SPECULAR = 1, DR_COAT = 2, DR_TRANSMISSION = 3;

// Picks a lobe, and gives its albedo over its probability. Faint lobes are favoured, as they may mirror a light.
int drPickLobe(DrVertex vertex, float u, out vec3 weight) {
  vec4 probabilities = sqrt(vec4(drAverage(vertex.diffuse), drAverage(vertex.specular), vertex.coat,
    drAverage(vertex.transmission)));
  float total = dot(probabilities, vec4(1)), at = u * total;
  vec3 cdf = vec3(probabilities.x, probabilities.x + probabilities.y, total - probabilities.w);
  int lobe = int(dot(step(cdf, vec3(at)), vec3(1)));
  vec4 picked = vec4(equal(ivec4(lobe), ivec4(DR_DIFFUSE, DR_SPECULAR, DR_COAT, DR_TRANSMISSION)));
  weight = mat4x3(vertex.diffuse, vertex.specular, vec3(vertex.coat), vertex.transmission) * picked
    * (total / max(dot(probabilities, picked), 1e-9));
  return lobe;
}

vec3 drAboveGround(vec3 p) {
#ifndef DR_NO_GROUND
  p.y = max(p.y, 0.);
#endif
  return p;
}

void main() {
  const float DR_MIN_INDIRECT_ROUGHNESS = .12, DR_ROUGHENING = 1.4;  // Path regularisation: a lobe roughens later ones.
  const float DR_DIFFUSE_SPREAD = .1;
  const float DR_ROULETTE_THRESHOLD = .2;  // Russian roulette may end a path of less throughput.
  const int DR_ROULETTE_BLOCK = 4;  // Neighbours end together, since they run in one SIMD group.

  ivec2 texel = ivec2(gl_FragCoord.xy);
  DrPath previous = drPathAt(texel);
  DrIntersection intersection = drIntersectionAt(texel);
  DrVertex vertex = drVertexAt(texel);
  previous.throughput *= drContactShadow(previous, intersection, vertex);
  vec3 p = previous.origin + previous.direction * intersection.t + vertex.geometricNormal * vertex.rayOffset;
  vertex.roughness = max(vertex.roughness, previous.minRoughness);
  vertex.coatRoughness = max(vertex.coatRoughness, previous.minRoughness);
  bool transmits = drTransmits(vertex);
  DrBsdf bsdf = DrBsdf(vertex, drGgx(vertex.normal, -previous.direction, vertex.roughness),
    drGgx(vertex.coatNormal, -previous.direction, vertex.coatRoughness),
    transmits ? vertex.normal : vertex.exitDirection);
  vec3 exit = drAboveGround(p + vertex.exitOffset);

  DrSampler sampler = drSamplerHere(1);
  vec2 choices = drSample2D(sampler, DR_DIM_CHOICES, drBounce), u = drSample2D(sampler, DR_DIM_BSDF, drBounce);
  vec2 uRoulette = drSample2D(drSamplerHere(DR_ROULETTE_BLOCK), DR_DIM_ROULETTE, drBounce);
  vec2 uShadow = drSample2D(sampler, DR_DIM_SHADOW, drBounce);
  bool ignoresShadows = uShadow.y >= drShadowStrength;
  DrDirectLight direct = drDirectLight(bsdf, p, drSample2D(sampler, DR_DIM_LIGHT, drBounce), choices.x, uShadow.x);

  vec3 weight;
  int lobe = drPickLobe(vertex, choices.y, weight);
  DrGgx specular = bsdf.specular;
  if (lobe == DR_COAT) specular = bsdf.coat;
  bool isGlossy = lobe == DR_SPECULAR || lobe == DR_COAT, isDie = vertex.rayOffset == 0.;
  vec3 direction = isGlossy ? drSampleGgx(specular, u) : drSampleDiffuse(bsdf.diffuseNormal, u);
  if (isGlossy || !isDie) direction = drMirrorAbove(direction, vertex.geometricNormal);
  if (lobe == DR_TRANSMISSION) direction = vertex.exitDirection;

  DrPath path = drPathFrom(isGlossy || (transmits && lobe == DR_DIFFUSE) ? p : exit, direction, 0);
  float roughness = lobe == DR_DIFFUSE ? 1. : isGlossy ? sqrt(specular.alpha) : 0.;
  path.leftId = isDie ? intersection.id : DR_NO_ID;
  path.time = previous.time;
  path.width = previous.width + previous.spread * intersection.t;
  path.spread = previous.spread + DR_DIFFUSE_SPREAD * roughness * roughness;
  path.minRoughness = clamp(max(previous.minRoughness, DR_ROUGHENING * roughness), DR_MIN_INDIRECT_ROUGHNESS,
    DR_REGULARIZED_ROUGHNESS);
  path.shadowOffset = (transmits ? p : exit) - path.origin;
  path.toLight = direct.direction;
  path.lightDistance = ignoresShadows || direct.radiance == vec3(0) ? 0. : direct.distance;
  path.directRadiance = previous.throughput * drClampFireflies(direct.radiance, previous);
  path.throughput = previous.throughput * weight;

  float survival = drBounce == 0 ? 1. : min(drAverage(path.throughput) / DR_ROULETTE_THRESHOLD, 1.);
  path.throughput /= max(survival, 1e-6);
  if (uRoulette.x < survival && weight != vec3(0)) path.flags |= DR_ALIVE;
  if (ignoresShadows && lobe == DR_DIFFUSE) path.flags |= DR_IGNORES_OBJECTS;
  if (drReceivesCaustic(p, vertex.geometricNormal)) path.flags |= DR_FROM_FLOOR;

  if (drTransparent && drHas(previous, DR_FROM_CAMERA) && intersection.id == DR_GROUND_ID) {
    float lit = drLuminance(direct.radiance);
    float ambient = drLuminance(vertex.diffuse * drRoomRadiance(vec3(.6, .8, 0), 1.));
    float caustic = drLuminance(vertex.diffuse * drCausticAt(p, vertex.geometricNormal));
    path.flags |= DR_FROM_CATCHER;
    path.directRadiance = vec3(max(lit - caustic, 0.) / (lit + ambient + 1e-6));
    path.throughput = vec3(ambient / (lit + ambient + 1e-6));
  }
  if (drHas(previous, DR_FROM_CATCHER) || any(isnan(path.direction + path.origin))) {
    path = drPathFrom(p, vec3(0, 1, 0), 0);
  }
  drWritePath(path);
}
