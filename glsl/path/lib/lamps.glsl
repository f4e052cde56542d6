// The lights as areas: a rectangle for the key, and discs that face the point which they light. None hides another.
#include "lib/lights.glsl"
#include "path/lib/sampler.glsl"

// A light along one direction from a point.
struct DrGlimpse {
  vec3 direction;
  vec3 radiance;
  float density;  // With which drSampleLamp picks the direction.
  float distance;
};

// The softbox is brighter in the middle, which puts a gradient on a flat face. The mean is 1.
float drKeyProfile(vec2 fromMiddle) {
  const float DR_KEY_FALLOFF = .6;
  return 1. + DR_KEY_FALLOFF * (2. / 3. - dot(fromMiddle, fromMiddle));
}

DrGlimpse drEvalLight(DrRectLight rect, vec3 p, vec3 direction) {
  vec3 normal = cross(rect.halfWidth, rect.halfHeight), toCenter = DR_LIGHT_POSITION(rect) - p;
  float facing = dot(normal, direction), t = dot(normal, toCenter) / (abs(facing) < 1e-9 ? 1e-9 : facing);
  vec3 offset = direction * t - toCenter;
  vec2 onLight = vec2(dot(offset, rect.halfWidth) / dot(rect.halfWidth, rect.halfWidth),
    dot(offset, rect.halfHeight) / dot(rect.halfHeight, rect.halfHeight));
  bool meets = t > 0. && max(abs(onLight.x), abs(onLight.y)) < 1.0001;
  vec3 radiance = meets ? DR_INCIDENT(rect, p).radiance * drKeyProfile(onLight) : vec3(0);
  return DrGlimpse(direction, radiance, meets ? t * t / (4. * abs(facing)) : 1., length(toCenter));
}

// 1 less the cosine of a disc's angular radius.
float drCapHeight(DrIncidentLight light) {
  float secant = sqrt(1. + light.size * light.size);
  return light.size * light.size / (secant * (secant + 1.));
}

DrGlimpse drEvalLight(DrDiscLight disc, vec3 p, vec3 direction) {
  DrIncidentLight light = DR_INCIDENT(disc, p);
  float cap = drCapHeight(light);
  vec3 off = direction - light.direction;
  vec3 radiance = .5 * dot(off, off) < cap * 1.001 ? light.radiance : vec3(0);
  return DrGlimpse(direction, radiance, 1. / (2. * DR_PI * cap), distance(DR_LIGHT_POSITION(disc), p));
}

DrGlimpse drSampleLight(DrRectLight rect, vec3 p, vec2 u) {
  vec3 onLight = DR_LIGHT_POSITION(rect) + mat2x3(rect.halfWidth, rect.halfHeight) * (2. * u - 1.);
  return drEvalLight(rect, p, normalize(onLight - p));
}

DrGlimpse drSampleLight(DrDiscLight disc, vec3 p, vec2 u) {
  DrIncidentLight light = DR_INCIDENT(disc, p);
  float drop = u.x * drCapHeight(light);
  return drEvalLight(disc, p, drBasis(light.direction) * vec3(drInDisc(vec2(drop * (2. - drop), u.y)), 1. - drop));
}
