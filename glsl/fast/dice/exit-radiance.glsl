// What a ray sees once it has left a clear die: the ground, the room, the lights, and an object found beforehand.
#include "lib/specular.glsl"

// The light that falls on the die from all sides.
vec3 drInteriorIrradiance() {
  DrIncidentLight key = DR_INCIDENT(DR_KEY, drPosition), lamp = DR_INCIDENT(DR_LAMP, drPosition);
  return .5 * (key.radiance * drSquare(key.size) + lamp.radiance * drSquare(lamp.size)) + drCeiling;
}

// A light as a disc with a soft edge and a faint glare round it. Sizes here are squared angles.
vec3 drSoftDiscRadiance(DrIncidentLight light, vec3 direction, float blur) {
  const float MIN_SOFTNESS = .004, ROUGH_SOFTNESS = .1, GLARE = .2, GLARE_WIDTH = .09;
  float away = 2. - 2. * dot(direction, light.direction), size2 = drSquare(light.size);
  float soft = MIN_SOFTNESS + drSquare(DR_ROUGHNESS) * ROUGH_SOFTNESS + blur * blur;
  float disc = drFalloff(size2 * .6 - soft, size2 + soft, away) / (size2 + soft);
  return light.radiance * size2 * (disc + GLARE * GLARE_WIDTH / drSquare(GLARE_WIDTH + away));
}

// The fraction of a light that reaches the ground near the die. Not physical: the die is taken for a ball, whose shadow
// has its `tint` and a bright middle.
vec3 drOwnShadow(vec3 onGround, vec3 lightPosition, vec3 tint) {
  const float RIM = .28, FOCUS = 1.1;
  vec3 toDie = drPosition - onGround;
  float offAxis = length(cross(toDie, normalize(lightPosition - onGround))) / (1.2 * drInradius());
  return mix(vec3(1), tint * (RIM + FOCUS * drFalloff(.1, .7, offAxis)),
    drFalloff(.75, 1.2, offAxis) * drShadowStrength);
}

// `blur` is the ray's angular width, and `object` is premultiplied.
vec3 drExitRadiance(vec3 exit, vec3 leaving, float blur, vec3 tint, vec4 object) {
  const float MIN_BLUR = .004, LAMP_FRACTION = .6;
  const float MAX_RADIANCE = 5.;  // Lights are compressed toward this, or a few samples could not antialias them.
  vec3 p = drToWorld(exit), direction = drRotation * leaving, lights = vec3(0);
#define DR_ADD(source) lights += drSoftDiscRadiance(DR_INCIDENT(source, p), direction, blur);
  DR_EACH_LIGHT(DR_ADD)
#undef DR_ADD
  lights /= 1. + drLuminance(lights) / MAX_RADIANCE;
  vec3 radiance = (drEnvironmentRadiance(p, direction, MIN_BLUR + blur * .3) + lights) * (1. - object.a) + object.rgb;
#ifndef DR_NO_GROUND
  vec3 onGround = p + direction * (max(p.y, 0.) / max(-direction.y, .02));
  vec3 lit = mix(drOwnShadow(onGround, DR_LIGHT_POSITION(DR_KEY), tint),
    drOwnShadow(onGround, DR_LIGHT_POSITION(DR_LAMP), tint), LAMP_FRACTION);
  radiance *= mix(vec3(1), lit, drFalloff(-.1, 0., direction.y));
#endif
  return radiance;
}
