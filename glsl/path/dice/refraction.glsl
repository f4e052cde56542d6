// Follows a ray through a clear die, which is convex, to its exit. At each face some light is refracted out and the
// rest is reflected; a reservoir picks one of the exits by its throughput. With DR_PHOTON it carries a photon instead.
#include "path/dice/inclusions.glsl"

struct DrInteriorPath {
  vec3 exit;
  vec3 direction;
  vec3 throughput;
  vec3 inScattered;  // Scattered toward the ray by what is inside.
  vec3 lightRadiance;  // Of the lights, summed over every exit.
};

#ifdef DR_HOLLOW
DrInteriorPath drTraceInterior(vec3 p, vec3 direction, float footprint, bool isPrimary, vec2 u, vec2 uFacet) {
  vec3 exit = p + direction * max(drSolidInterval(p, direction).y, 0.);
  return DrInteriorPath(exit, direction, vec3(1), vec3(0), drLightsAlong(exit, direction));
}
#else

// The outward normal and the distance of the surface ahead, by Newton's method from where the sharp solid ends.
vec4 drExitAhead(vec3 p, vec3 direction) {
  const int NEWTON_STEPS = 6;
  const float TOLERANCE = .0005;
  float t = max(drSolidInterval(p, direction).y, 0.);
  vec4 found;
  for (int i = drZero; i < NEWTON_STEPS; i++) {
    found = drSolidDistance(p + direction * t);
    if (found.w < TOLERANCE) break;
    t = max(t - found.w / max(dot(found.xyz, direction), .05), 0.);
  }
  return vec4(found.xyz, t);
}

// Attenuates `throughput` along one segment by the Beer-Lambert law, and adds what scatters there as candidates.
void drMarchMedium(DrMedium medium, vec3 p, vec3 direction, float pathLength, bool isFine, float jitter,
    inout vec3 throughput, inout DrInclusions inclusions) {
#ifdef DR_PIGMENT
  const float FINE_STEPS = 5., COARSE_STEPS = 2.;  // For each inradius.
  int steps = clamp(int(pathLength / drInradius() * (isFine ? FINE_STEPS : COARSE_STEPS)), 1, 16);
#else
  const int steps = 1;
#endif
  float stride = pathLength / float(steps);
  vec3 halfAbsorbed = exp(-medium.absorption * stride * .5);
  for (int i = drZero; i < steps; i++) {
    vec3 at = p + direction * stride * (float(i) + jitter);
    float density = medium.scattering;
#ifdef DR_PIGMENT
    density += drPigmentAt(at);
#endif
#ifdef DR_PHOTON
    throughput *= halfAbsorbed * halfAbsorbed * exp(-density * stride);
#else
    float transmittance = exp(-density * stride);
    throughput *= halfAbsorbed;
    drAddInclusion(inclusions, DrInclusion(DR_IN_VOLUME, at, -direction, -direction,
      throughput * medium.albedo * (1. - transmittance)));
    throughput *= halfAbsorbed * transmittance;
#endif
  }
}

DrInteriorPath drTraceInterior(vec3 p, vec3 direction, float footprint, bool isPrimary, vec2 u, vec2 uFacet) {
  int maxReflections = isPrimary ? 8 : 3;
  const float MIN_THROUGHPUT = .03;  // A throughput below this is added to the selected exit.
  const float DOME_SLOPE = .05;  // The faces are slightly convex, and act as weak lenses.
  DrMedium medium = drDieMedium();
  DrInclusion none = DrInclusion(DR_IN_VOLUME, p, -direction, -direction, vec3(0));
  DrInclusions inclusions = DrInclusions(DrReservoir(u.y, 0.), none);
  DrReservoir exits = DrReservoir(u.x, 0.);
  DrInteriorPath interior = DrInteriorPath(p, direction, vec3(0), vec3(0), vec3(0));
  vec3 throughput = vec3(1), normal;
  for (int i = drZero; i < maxReflections; i++) {
    vec4 wall = drExitAhead(p, direction);
    float pathLength = wall.w, flakeCover = 0.;
#ifdef DR_FLAKES
    DrFlakeHit flake = drFlakeAlong(p, direction, pathLength);
    flakeCover = flake.t < pathLength ? 1. : 0.;
    pathLength = min(pathLength, flake.t);
#endif
    drMarchMedium(medium, p, direction, pathLength, isPrimary && i == 0, uFacet.x, throughput, inclusions);
    p += direction * pathLength;
#ifdef DR_FLAKES
    drAddInclusion(inclusions,
      DrInclusion(DR_ON_FLAKE, p, flake.normal, -direction, throughput * flakeCover * flake.color));
#endif
    throughput *= 1. - flakeCover;

    DrFace face = drFaceOver(p);
    vec2 q = (p * face.frame).xy;
    float ink = drInkCover(drMarkAt(face.index, q), footprint);
    vec3 paint = drInkAt(face.index, q, footprint).rgb;
    drAddInclusion(inclusions,
      DrInclusion(DR_ON_INK, p - wall.xyz * .01, -wall.xyz, -direction, throughput * ink * paint));
    throughput *= 1. - ink;

    normal = normalize(wall.xyz + face.frame * vec3(q / DR_SIZE * DOME_SLOPE, 0));
    uFacet = fract(uFacet + vec2(.7549, .5698));
    normal = -drSampleVndf(drGgx(-normal, -direction, DR_ROUGHNESS), uFacet);
    float reflectance = drFresnelDielectric(dot(direction, normal), 1. / medium.ior);
    vec3 leaving = reflectance < 1. ? refract(direction, -normal, medium.ior) : normal;
    vec3 transmitted = throughput * (1. - reflectance);
#ifdef DR_PHOTON
    transmitted *= step((drRotation * leaving).y, 0.);  // Only what goes down can make a caustic.
#else
    interior.lightRadiance += transmitted * drLightsAlong(p, leaving);
#endif
    if (drReservoirUpdate(exits, drAverage(transmitted))) {
      interior = DrInteriorPath(p, leaving, transmitted, vec3(0), interior.lightRadiance);
    }
    throughput *= reflectance;
    if (drAverage(throughput) < MIN_THROUGHPUT) break;
    direction = drMirrorAbove(reflect(direction, normal), -wall.xyz);
  }
  interior.throughput = drReservoirEstimate(exits, interior.throughput);
#ifndef DR_PHOTON
  if (exits.weightSum == 0.) interior.exit = p, interior.direction = normal;
  interior.throughput += throughput;
  interior.inScattered = drInclusionRadiance(inclusions, medium, uFacet);
#endif
  return interior;
}
#endif

// Refracts into the die at p, and crosses it. A primary ray gets more reflections and finer steps.
DrInteriorPath drTraceThroughDie(vec3 p, vec3 geometricNormal, vec3 normal, vec3 direction, float footprint,
    bool isPrimary, vec2 u, vec2 uFacet) {
#ifndef DR_HOLLOW
  vec3 microNormal = drSampleVndf(drGgx(normal, -direction, DR_ROUGHNESS), uFacet);
  direction = drMirrorAbove(refract(direction, microNormal, 1. / drDieMedium().ior), -geometricNormal);
#endif
  return drTraceInterior(p, normalize(direction), footprint, isPrimary, u, uFacet);
}
