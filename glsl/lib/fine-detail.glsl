// The response to a light of details too fine to trace, in either integrator. Directions point away from the surface.
// Not physical: the constants are chosen by eye.
#include "lib/math.glsl"
#include "lib/surface.glsl"

// The fraction of a light that scratches reflect to the viewer. A scratch is a groove with every slope in it, so it
// glints wherever it is perpendicular to the half vector.
float drScratchGlint(float scratch, vec2 tangent, vec3 toLight, vec3 toViewer) {
  const float DR_BASE_GLINT = .03, DR_SHARPNESS = 70., DR_GAIN = 1.9, DR_FALLOFF = 26.;
  vec2 H = normalize(toLight + toViewer).xz;
  float glint = DR_BASE_GLINT + exp(-drSquare(dot(tangent, H)) * DR_SHARPNESS);
  return scratch * glint * DR_GAIN / (1. + DR_FALLOFF * dot(H, H));
}

// The fraction of a light that haze and glitter send to the viewer. A fleck flashes when it faces the half vector.
vec3 drGlitterGlint(DrSurface surface, vec3 toLight, vec3 toViewer) {
  const float DR_BASE_FLASH = .144, DR_PEAK_FLASH = 3.6, DR_SHARPNESS = 14.;
  float facing = abs(dot(surface.glitterNormal, normalize(toLight + toViewer)));
  return surface.haze + surface.glitter * (DR_BASE_FLASH + DR_PEAK_FLASH * pow(facing, DR_SHARPNESS));
}

// Stands in for multiple scattering inside a die: the extinction of pigment for each unit of its density. It is below 1
// because much of what pigment scatters goes on nearly straight.
vec3 drPigmentExtinction(DrMedium medium) { return .75 - .55 * medium.albedo; }

// The fractions of a light that pigment and a flake scatter to the viewer, internal reflections included.
const float DR_PIGMENT_GAIN = .42, DR_FLAKE_GAIN = .2;
