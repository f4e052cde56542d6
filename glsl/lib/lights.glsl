// The lights and their diffuse term. Shaders ask for a light by its role, through defines that the film gives:
//   DR_KEY, DR_LAMP   the two lights that cast shadows
//   DR_EACH_FILL(F)   F(light) for each of the others
// Each is a DrRectLight or a DrDiscLight, so overloading picks the code for its shape at compile time. The lists are
// macros and not loops, because llvmpipe reads an array through a loop's counter one lane at a time.
#include "lib/math.glsl"

#define DR_EACH_LIGHT(F) F(DR_KEY) F(DR_LAMP) DR_EACH_FILL(F)

// Columns: position and radius; the spot's falloff, as a linear function of direction; radiance.
uniform mat3x4 drLights[DR_LIGHT_COUNT];
uniform vec3 drHalfSides[DR_HALF_SIDE_COUNT];  // Two for each rectangle.
uniform float drShadowStrength;

struct DrRectLight {
  mat3x4 data;
  vec3 halfWidth;
  vec3 halfHeight;
};

// It faces every point that it lights.
struct DrDiscLight {
  mat3x4 data;
};

// A light as one point receives it, taken for a disc of the same area.
struct DrIncidentLight {
  vec3 direction;
  float size;  // The tangent of its angular radius.
  vec3 radiance;
};

DrIncidentLight drIncidentLight(mat3x4 data, vec3 p) {
  vec3 offset = data[0].xyz - p;
  float inverseDistance = inversesqrt(dot(offset, offset));
  vec3 direction = offset * inverseDistance;
  float beam = drSaturate(dot(vec4(direction, 1), data[1]));
  return DrIncidentLight(direction, data[0].w * inverseDistance, data[2].rgb * (beam * beam));
}

#define DR_LIGHT_POSITION(light) light.data[0].xyz
#define DR_INCIDENT(light, p) drIncidentLight(light.data, p)

// The radiance of a white card that faces the light.
vec3 drWhiteCardRadiance(DrIncidentLight light) {
  return light.radiance * (light.size * light.size / (1. + light.size * light.size));
}

// The radiance of a white matte surface under this light. `wrap` carries light past the terminator, as in wax.
vec3 drDiffuseRadiance(DrIncidentLight light, vec3 normal, float wrap) {
  const float DR_TERMINATOR_WIDTH = .8;  // For each unit of the light's size: a large light has a soft terminator.
  float soft = light.size * DR_TERMINATOR_WIDTH + wrap, NoL = dot(normal, light.direction);
  float facing = NoL > soft ? 4. * soft * NoL : drSquare(max(NoL + soft, 0.)), size2 = light.size * light.size;
  return light.radiance * (facing * size2 / (soft * (1. + size2) * (4. + 2. * wrap * wrap)));
}
