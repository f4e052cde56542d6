// A solid clear die. A ray is followed through it, reflecting inside until it has all left.
#ifdef DR_PIGMENT
#include "fast/dice/resin.glsl"
#endif

const int DR_GEM_BOUNCES = 5;
const float DR_TOTAL_REFLECTION = .99;  // A reflectance above this is total internal reflection.

// Beer-Lambert absorption over a length `pathLength`.
vec3 drAbsorb(float pathLength) { return exp(-drDieMedium().absorption * pathLength); }

float drTransparency(vec3 transmission) { return drLuminance(transmission); }

// Where a ray inside the die meets its surface.
struct DrExit {
  float pathLength;
  DrFace face;
  vec2 onFace;
  float onEdge;  // 1 on a rounded edge.
  vec3 leaving;
  float reflectance;  // Back into the die.
};

float drOnRoundedEdge(vec3 normal, DrFace face) { return drFalloff(.98, .998, dot(normal, face.frame[2])); }

// Takes a ray across the die to its surface, and reflects it back in.
DrExit drNextExit(inout vec3 p, inout vec3 direction) {
  // The faces are slightly convex, and act as weak lenses.
  const float DOME_SLOPE = .1;
  float pathLength = max(drSolidInterval(p, direction).y, 0.);
  p += direction * pathLength;
  DrFace face = drFaceOver(p);
  vec4 rounded = drSolidDistance(p);
  vec2 q = (p * face.frame).xy;
  vec3 normal = normalize(rounded.xyz + face.frame * vec3(q * (DOME_SLOPE / (DR_FACE_RADIUS * DR_SIZE)), 0));
  vec3 leaving = refract(direction, -normal, drDieMedium().ior);
  float reflectance = drF_Schlick(vec3(DR_RESIN_F0), dot(leaving, normal), 0.).x;
  p -= rounded.xyz * (rounded.w + 1e-4);
  direction = reflect(direction, normal);
  return DrExit(pathLength, face, q, drOnRoundedEdge(rounded.xyz, face), leaving, reflectance);
}

vec4 drRefractedRadiance(vec3 p, vec3 entryNormal, vec3 incoming, float footprint) {
  const float MAX_HAZE = .3, HAZE_GAIN = 1.05;
  const float INK_GAIN = .45;  // For numerals seen from behind.
  const float MIN_THROUGHPUT = .03;  // A ray of less throughput is dropped.
  const float STRAY_FRACTION = .5;  // Not physical: this much of what is still trapped at the end leaves regardless.

  DrMedium medium = drDieMedium();
  vec4 behind = vec4(0);
#ifdef DR_FROM_CAMERA
  behind = textureLod(drBehind, drProject(drToWorld(p)) * drBehindUv, 0.);
#endif
  // A rounded edge fans a pixel's rays out, and what they see must be blurred as much or it would be a dotted line.
  float edgeBlur = min(footprint / DR_EDGE, .5), blur = drOnRoundedEdge(entryNormal, drFaceOver(p)) * edgeBlur;
  vec3 direction = refract(incoming, entryNormal, 1. / medium.ior);
  vec3 throughput = vec3(1), light = vec3(0), irradiance = drInteriorIrradiance(), transmittance = vec3(0);
  vec3 halfTint = drAbsorb(drInradius()), tint = medium.meanTransmission * halfTint;
  for (int i = drZero; i < DR_GEM_BOUNCES; i++) {
#ifdef DR_PIGMENT
    drMarchResin(p, direction, max(drSolidInterval(p, direction).y, 0.), i == 0 ? 9 : 4, throughput, light);
#endif
    DrExit exit = drNextExit(p, direction);
    blur = min(blur + exit.onEdge * edgeBlur, .5);
    // A trace of haze shows the gem's volume even against a dark desk.
    float haze = min(exit.pathLength * medium.scattering, MAX_HAZE);
    vec3 halfAbsorbed = drAbsorb(exit.pathLength * .5);
    light += throughput * halfAbsorbed * halfTint * irradiance * medium.albedo * (haze * HAZE_GAIN);
    throughput *= halfAbsorbed * halfAbsorbed * (1. - haze);

    // A mark is a bump from inside: its walls catch the light, and its paint shows.
    DrMark mark = drMarkAt(exit.face.index, exit.onFace);
    float ink = drInkCover(mark, footprint * (1.2 + float(i)));
    vec3 bump = exit.face.frame * vec3(mark.inward * drSaturate(1. - mark.signedDistance / mark.wall), 1);
    float lit = 1. + .8 * dot(normalize(bump), DR_INCIDENT(DR_LAMP, drPosition).direction * drRotation);
    light += throughput * ink * drInkAt(exit.face.index, exit.onFace, footprint).rgb * irradiance * halfTint
      * (INK_GAIN * lit);
    throughput *= 1. - ink;

    bool leaves = exit.reflectance < DR_TOTAL_REFLECTION, strays = i == DR_GEM_BOUNCES - 1 && !leaves;
    float transmitted = leaves ? 1. - exit.reflectance : strays ? STRAY_FRACTION : 0.;
    light += throughput * transmitted
      * drExitRadiance(p, leaves ? exit.leaving : exit.face.frame[2], blur, tint, behind);
    behind = leaves ? vec4(0) : behind;
    transmittance += throughput * transmitted * (i == 0 ? 1. : .6);
    throughput *= exit.reflectance;
    if (throughput.r + throughput.g + throughput.b < MIN_THROUGHPUT) break;
  }
  return vec4(light, drGlassTransparency(transmittance));
}

// The caustic. Rays go from the point to all of the die, and those that come out toward the light pick it up. Not
// physical: a 4x4 block has too few rays to find a light of its true size, so they look for a wider, dimmer one.
vec3 drCausticGain(vec3 from, vec3 normal, DrIncidentLight light) {
  const int RAYS = 2, BOUNCES = 3;
  const float WIDENING = .03;  // A squared angle.
  const float STRAY = .1;  // Not physical: stands in for longer paths.
  const float MAX_GAIN = 9.;
  vec3 origin = drToLocal(from), toLight = light.direction * drRotation, up = normal * drRotation;
  float radius = mix(DR_INRADIUS, DR_CIRCUMRADIUS, .7) * DR_SIZE, size2 = drSquare(light.size) + WIDENING;
  float cap = 1. - sqrt(max(1. - radius * radius / dot(origin, origin), .1));  // Its solid angle over 2 pi.
  mat3 toDie = drBasis(-normalize(origin));
  vec3 sum = vec3(0);
  for (int ray = drZero; ray < RAYS; ray++) {
    vec2 disc = drInterleavedSample(9) * (ray == 0 ? 1. : -1.);
    float drop = cap * dot(disc, disc);
    vec3 direction = toDie * vec3(disc * sqrt(cap * (2. - drop)), 1. - drop);
    vec2 span = drSolidInterval(origin, direction);
    vec3 p = origin + direction * max(span.x, 0.), entry = drFaceOver(p).frame[2];
    float weight = span.x < span.y ? max(dot(direction, up), 0.) : 0., pathLength = 0.;
    weight *= 1. - drF_Schlick(vec3(DR_RESIN_F0), -dot(direction, entry), 0.).x;
    direction = refract(direction, entry, 1. / drDieMedium().ior);
    for (int i = drZero; i < BOUNCES; i++) {
      DrExit exit = drNextExit(p, direction);
      pathLength += exit.pathLength;
      float aim = exp((2. * dot(exit.leaving, toLight) - 2.) / size2) / size2;
      sum += drAbsorb(pathLength) * (weight * (1. - exit.reflectance) * aim);
      weight *= exit.reflectance;
      if (weight < .1) break;
    }
  }
  vec3 focused = min(sum * (2. * cap / float(RAYS) / max(dot(toLight, up), .2)), MAX_GAIN);
#ifdef DR_PIGMENT
  focused *= drResinShadow(-toLight * drInradius(), toLight, 2. * drInradius());
#endif
  return drDieMedium().meanTransmission * (focused + STRAY * drAbsorb(2. * drInradius()));
}
