// What a die's material may use. A file in materials/ gives drDieBody(DrDiePoint), and drDieTint() for bounced light.
// It describes, and never reads a light. lib/surface.glsl has the fields, and the defines that turn some of them on.
#define DR_DIE
#include "objects/dice/marks.glsl"
#include "objects/dice/grain.glsl"

struct DrDiePoint {
  vec3 position;
  vec3 normal;
  vec3 direction;  // Of the ray.
  float footprint;
  DrFace face;
  vec2 onFace;
  float fromEdge;  // To the face's outline, in centimetres.
  DrGrain grain;
  float rubbed;  // From 0 to 1: how much handling has touched it, which is most at corners.
};

// The index of refraction, and the reflectance at normal incidence.
const float DR_RESIN_INDEX = 1.55, DR_RESIN_F0 = .047;
const float DR_PRINT_WHITE = .9;  // The albedo of white in a printed picture.

// A point in the space of a material's 3D pattern: turned and shifted for each die, and scaled partly with its size.
vec3 drPatternSpace(vec3 p) {
  return drBasis(normalize(DR_PATTERN_SEED - .5)) * p / sqrt(drInradius()) + DR_PATTERN_SEED * 40.;
}

DrSurface drPolished(DrDiePoint at, vec3 albedo) {
  DrSurface surface = drBaseSurface(albedo, at.normal, DR_ROUGHNESS);
  surface.f0 = DR_RESIN_F0;
  return surface;
}

// 1 at the edge of a mark, and 0 from `width` face radii away, which the atlas limits to .085.
float drNearMark(DrDiePoint at, float width) {
  float outside = -drMarkAt(at.face.index, at.onFace).signedDistance;
  return drSquare(drSaturate(1. - outside / (width * DR_FACE_RADIUS * DR_SIZE)));
}

// Clear resin whose transmittance over two inradii is DR_COLOR. The floor avoids log(0).
DrMedium drTintedResin(vec3 haze, float meanTransmission) {
  const float HAZE_PER_CM = .025;
  vec3 absorption = -log(max(DR_COLOR, .004)) / (2. * drInradius());
  return DrMedium(DR_RESIN_INDEX, absorption, HAZE_PER_CM, haze, vec3(meanTransmission));
}

// Domain warping, by ever finer and weaker waves, which makes a pattern look stirred.
vec3 drDomainWarp(vec3 p) {
  p += .30 * drFastSin(p.yzx * .33 + .1);
  p += .21 * drFastSin(p.zxy * .57 + .4);
  p += .11 * drFastSin(p.yzx * 1.07 + .7);
  p += .045 * drFastSin(p.zxy * 2.1);
  return p + .014 * drFastSin(p.yzx * 4.7);
}
