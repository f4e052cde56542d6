// Light 0 is the key, a rectangle; light 1 is the lamp. All but the key are discs.
#include "lib/math.glsl"

uniform vec4 drLightPlace[DR_LIGHTS];  // Position, radius.
uniform vec4 drLightAim[DR_LIGHTS];    // Direction, cosine of half the beam.
uniform vec3 drLightColor[DR_LIGHTS];
uniform vec3 drKeyAcross;              // Half of each side.
uniform vec3 drKeyAlong;
uniform float drShadowStrength;

struct DrLight {
  vec3 direction;
  float size;  // The tangent of its angular radius.
  vec3 radiance;
};

DrLight drLightAt(vec4 place, vec4 aim, vec3 color, vec3 p) {
  vec3 offset = place.xyz - p;
  float nearness = inversesqrt(dot(offset, offset));
  vec3 direction = offset * nearness;
  float beam = drSaturate((-dot(direction, aim.xyz) - aim.w) / (1. - aim.w));
  return DrLight(direction, place.w * nearness, color * beam * beam);
}

#define DR_LIGHT(i, p) drLightAt(drLightPlace[i], drLightAim[i], drLightColor[i], p)

// The radiance of a white matte surface under this light. `wrap` carries light past the terminator, as in wax.
vec3 drDiffuse(DrLight light, vec3 normal, float wrap) {
  float soft = light.size * .8 + wrap, NoL = dot(normal, light.direction);
  float facing = NoL > soft ? NoL : drSquare(max(NoL + soft, 0.)) / (4. * soft);
  float size2 = light.size * light.size;
  return light.radiance * (facing * size2 / (1. + size2) / (1. + .5 * wrap * wrap));
}
