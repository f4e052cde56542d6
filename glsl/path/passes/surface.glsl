// Evaluates one object's material where a path hits it, and turns that description into the lobes of a vertex.
#include "lib/fine-detail.glsl"
#include "lib/see-through.glsl"
#include "lib/specular.glsl"
#include "path/lib/bsdf.glsl"
#include "path/lib/intersection.glsl"
#include "path/lib/light-sampling.glsl"
#include "path/lib/path.glsl"
#include "path/lib/pose.glsl"
#include "path/lib/vertex.glsl"
#ifdef DR_DIE
#include "lib/engraving-shadow.glsl"
#endif
#ifdef DR_MEAN_FREE_PATH
#include "path/dice/subsurface.glsl"
#endif
#ifdef DR_CLEAR
#include "path/dice/refraction.glsl"
#endif

uniform int drBounce;
uniform float drBlurScale;

const float DR_SUBSURFACE_SOFTNESS = .8;
// Patterns fade at this fraction of the lens's blur, which would hide them anyway, and leave only noise.
const float DR_BLUR_AS_FOOTPRINT = .45;

layout(location = 0) out uvec4 drNormalsOut;
layout(location = 1) out uvec4 drLobesOut;
layout(location = 2) out uvec4 drRadianceOut;
layout(location = 3) out uvec4 drRestOut;

// `rayOffset` is how far along the normal a ray must start to be clear of the surface.
DrHit drHitAt(vec3 p, float t, out float rayOffset) {
  const float DR_CLEARANCE = .003;
#if defined(DR_GROUND)
  rayOffset = DR_GROUND_DEPTH + .001;
  return DrHit(t, vec3(p.x, 0, p.z), vec3(0, 1, 0), 1.);
#elif defined(DR_DIE)
  rayOffset = 0.;
  return DrHit(t, p, drSolidDistance(p).xyz, 1.);
#else
  rayOffset = DR_CLEARANCE + max(-map(p).x, 0.);
  return drHitNear(p);
#endif
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  DrPath path = drPathAt(texel);
  drPoseAt(path.time);
  float t = drIntersectionAt(texel).t, footprint = path.width + path.spread * t, rayOffset;
  float blur = drHas(path, DR_FROM_CAMERA) ? drBlurScale * abs(drDefocusOf(path.origin + path.direction * t)) : 0.;
  footprint *= clamp(DR_BLUR_AS_FOOTPRINT * blur, 1., 2.);
  vec3 direction = path.direction * drRotation;
  DrHit hit = drHitAt(drToLocal(path.origin + path.direction * t), t, rayOffset);
  DrSurface surface = drSurfaceAt(hit, direction, max(footprint, 1e-4));
#ifdef DR_SEE_THROUGH
  surface.emission += drSeeThroughRadiance(surface, hit);
#endif
#ifdef DR_DIE
  surface.cavity *= drEngravingVisibility(surface, hit.position, footprint);
#endif
#ifdef DR_GLITTER
  DrIncidentLight key = DR_INCIDENT(DR_KEY, drPosition);
  surface.emission += drGlitterGlint(surface, key.direction * drRotation, -direction) * drWhiteCardRadiance(key);
#endif

  float NoV = -dot(surface.normal, direction), coat = 0.;
  vec3 reflectance = drF_Schlick(mix(vec3(surface.f0), surface.albedo, surface.metalness), NoV, surface.roughness);
#if defined(DR_CLEAR) && !defined(DR_HOLLOW)
  float polish = drAverage(surface.transmission) * (1. - smoothstep(.1, .4, surface.roughness));
  reflectance = mix(reflectance, vec3(drFresnelDielectric(NoV, drDieMedium().ior)), polish);
#endif
#ifdef HAS_COAT
  float coatNoV = -dot(surface.coatNormal, direction);
  coat = surface.coat * drF_Schlick(vec3(DR_DIELECTRIC_F0), coatNoV, surface.coatRoughness).x;
#endif
  vec3 entering = (1. - reflectance) * (1. - coat), normal = drRotation * surface.normal;
  DrVertex vertex = DrVertex(
    drRotation * hit.normal, normal, drRotation * surface.coatNormal,
    surface.albedo * (1. - surface.metalness) * surface.cavity * entering, reflectance * surface.cavity * (1. - coat),
    coat, vec3(0), surface.emission * entering, surface.roughness, surface.coatRoughness, surface.wrap,
    vec3(0), normal, rayOffset, surface.scratch, atan(surface.scratchAlong.y, surface.scratchAlong.x), drDimming,
    surface.wrap);

  DrSampler sampler = drSamplerHere(1);
  vec2 inside = drSample2D(sampler, DR_DIM_INSIDE, drBounce), depth = drSample2D(sampler, DR_DIM_DEPTH, drBounce);
#ifdef DR_MEAN_FREE_PATH
  DrSubsurfaceExit subsurface = drSampleSubsurface(hit, surface.translucency, depth.x, inside);
  vertex.diffuse *= subsurface.tint;
  vertex.wrap = 0.;
  vertex.guideWrap = surface.translucency == vec3(0) ? 0. : DR_SUBSURFACE_SOFTNESS;
  vertex.exitOffset = drRotation * (subsurface.position - hit.position);
  vertex.exitDirection = drRotation * normalize(subsurface.normal + surface.normal - hit.normal);
#endif
#ifdef DR_CLEAR
  entering *= min(surface.transmission, max(1. - surface.albedo, 0.));
  bool isPrimary = drHas(path, DR_FROM_CAMERA);
  DrInteriorPath interior = drTraceThroughDie(hit.position, hit.normal, surface.normal, direction, footprint,
    isPrimary, depth, inside);
  vertex.transmission = entering * interior.throughput;
  // After a diffuse bounce, the caustic map already holds the lights that shine through a die.
  vertex.emission += entering * (interior.inScattered
    + (path.minRoughness < DR_REGULARIZED_ROUGHNESS ? interior.lightRadiance : vec3(0)));
  if (drAverage(vertex.transmission) < 1e-4) vertex.transmission = vec3(0);
  if (drTransmits(vertex)) {
    vertex.exitOffset = drRotation * (interior.exit - hit.position);
    vertex.exitDirection = drRotation * interior.direction;
  }
#endif
  DrPackedVertex record = drPackVertex(vertex);
  drNormalsOut = record.normals;
  drLobesOut = record.lobes;
  drRadianceOut = record.light;
  drRestOut = record.rest;
}
