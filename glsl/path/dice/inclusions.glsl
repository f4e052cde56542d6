// The light on what is inside a clear die: haze, pigment, flakes, and the backs of its numerals.
// Not physical: each light comes in through one face and is not reflected inside, and no other object shadows it.
#include "lib/fine-detail.glsl"
#include "path/lib/bsdf.glsl"
#include "path/lib/light-sampling.glsl"

const int DR_IN_VOLUME = 0, DR_ON_INK = 1, DR_ON_FLAKE = 2;

// One thing that a path passes inside the die.
struct DrInclusion {
  int kind;
  vec3 position;
  vec3 normal;
  vec3 toViewer;
  vec3 color;  // Its albedo, times the throughput that it intercepts.
};

// A reservoir of those so far. Only the selected one is lit.
struct DrInclusions {
  DrReservoir reservoir;
  DrInclusion selected;
};

void drAddInclusion(inout DrInclusions inclusions, DrInclusion candidate) {
  if (drReservoirUpdate(inclusions.reservoir, drAverage(candidate.color))) inclusions.selected = candidate;
}

#ifdef DR_PIGMENT
float drPigmentAt(vec3 p) {
  vec2 near = drPigmentNear(p);
  return drPigmentBetween(near, near);
}
#endif

// The transmittance over `pathLength` centimetres from p toward a light.
vec3 drTransmittance(DrMedium medium, vec3 p, vec3 toLight, float pathLength, float jitter) {
  vec3 opticalDepth = medium.absorption * pathLength;
#ifdef DR_PIGMENT
  const int STEPS = 2;
  for (int i = drZero; i < STEPS; i++) {
    float density = drPigmentNear(p + toLight * pathLength * (float(i) + jitter) / float(STEPS)).x;
    opticalDepth += drPigmentExtinction(medium) * density * pathLength / float(STEPS);
  }
#endif
  return exp(-opticalDepth);
}

vec3 drInclusionRadiance(DrInclusions inclusions, DrMedium medium, vec2 u) {
  const float INK_GAIN = .07, INK_FACING = .3, FLAKE_ROUGHNESS = .55;
  DrInclusion lit = inclusions.selected;
  DrGgx lobe = drGgx(lit.normal, lit.toViewer, FLAKE_ROUGHNESS);
  vec3 world = drToWorld(lit.position), direct = vec3(0);
  for (int i = drZero; i < DR_LIGHT_COUNT; i++) {
    DrIncidentLight light = drIncidentLight(drLights[i], world);
    vec3 outside = light.direction * drRotation;
    vec3 face = drFaceOver(lit.position + outside * max(drSolidInterval(lit.position, outside).y, 0.)).frame[2];
    vec3 toLight = -refract(-outside, face, 1. / medium.ior);
    float scattered = lit.kind == DR_IN_VOLUME ? DR_PIGMENT_GAIN
      : lit.kind == DR_ON_INK ? INK_GAIN + INK_FACING * abs(dot(lit.normal, toLight))
      : DR_FLAKE_GAIN + DR_PI * drGgxPdf(lobe, toLight);
    float pathLength = max(drSolidInterval(lit.position, toLight).y, 0.);
    direct += drWhiteCardRadiance(light) * scattered * drTransmittance(medium, lit.position, toLight, pathLength, u.y);
  }
  vec3 ambient = drMeanAmbient(drPosition);
  // Ambient light comes from all sides, of which one is sampled.
  vec3 toRoom = vec3(drSampleDisc(vec2(4. * u.x * (1. - u.x), u.y)), 1. - 2. * u.x);
  ambient *= drTransmittance(medium, lit.position, toRoom, max(drSolidInterval(lit.position, toRoom).y, 0.), u.y);
  return drReservoirEstimate(inclusions.reservoir, lit.color) * (direct + ambient);
}

vec3 drEmittedRadiance(DrRectLight rect, vec3 p, vec3 direction) { return drEvalLight(rect, p, direction).radiance; }

// Not physical: a small disc is widened and dimmed, or it would show as fireflies.
vec3 drEmittedRadiance(DrDiscLight disc, vec3 p, vec3 direction) {
  const float MIN_CAP_HEIGHT = .012;
  DrIncidentLight light = DR_INCIDENT(disc, p);
  float cap = max(drCapHeight(light), MIN_CAP_HEIGHT);
  return light.radiance * drCapHeight(light) / cap * drFalloff(.6, 1.4, (1. - dot(direction, light.direction)) / cap);
}

// The lights as a ray sees them when it leaves the die.
vec3 drLightsAlong(vec3 exit, vec3 leaving) {
  vec3 p = drToWorld(exit), direction = drRotation * leaving, sum = vec3(0);
#define DR_ADD(source) sum += drEmittedRadiance(source, p, direction);
  DR_EACH_LIGHT(DR_ADD)
#undef DR_ADD
  return sum;
}
