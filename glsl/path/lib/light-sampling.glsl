// Samples and evaluates area lights, with an overload for each shape. No light hides another.
#include "lib/lights.glsl"
#include "path/lib/sampler.glsl"

// A light along one direction from a point.
struct DrLightSample {
  vec3 direction;
  vec3 radiance;
  float pdf;  // With which drSampleLight picks the direction, by solid angle.
  float distance;
};

// A rectangle is brighter in the middle, as a softbox is, which puts a gradient on a flat face. The mean is 1.
float drRectProfile(vec2 fromCenter) {
  const float DR_RECT_FALLOFF = .6;
  return 1. + DR_RECT_FALLOFF * (2. / 3. - dot(fromCenter, fromCenter));
}

DrLightSample drEvalLight(DrRectLight rect, vec3 p, vec3 direction) {
  vec3 normal = cross(rect.halfWidth, rect.halfHeight), toCenter = DR_LIGHT_POSITION(rect) - p;
  float facing = dot(normal, direction), t = dot(normal, toCenter) / (abs(facing) < 1e-9 ? 1e-9 : facing);
  vec3 offset = direction * t - toCenter;
  vec2 onLight = vec2(dot(offset, rect.halfWidth) / dot(rect.halfWidth, rect.halfWidth),
    dot(offset, rect.halfHeight) / dot(rect.halfHeight, rect.halfHeight));
  bool isHit = t > 0. && max(abs(onLight.x), abs(onLight.y)) < 1.0001;
  vec3 radiance = isHit ? DR_INCIDENT(rect, p).radiance * drRectProfile(onLight) : vec3(0);
  return DrLightSample(direction, radiance, isHit ? t * t / (4. * abs(facing)) : 1., length(toCenter));
}

// 1 - cos of a disc's angular radius, which is its solid angle over 2 pi.
float drCapHeight(DrIncidentLight light) {
  float secant = sqrt(1. + light.size * light.size);
  return light.size * light.size / (secant * (secant + 1.));
}

DrLightSample drEvalLight(DrDiscLight disc, vec3 p, vec3 direction) {
  DrIncidentLight light = DR_INCIDENT(disc, p);
  float cap = drCapHeight(light);
  vec3 off = direction - light.direction;
  vec3 radiance = .5 * dot(off, off) < cap * 1.001 ? light.radiance : vec3(0);
  return DrLightSample(direction, radiance, 1. / (2. * DR_PI * cap), distance(DR_LIGHT_POSITION(disc), p));
}

DrLightSample drSampleLight(DrRectLight rect, vec3 p, vec2 u) {
  vec3 onLight = DR_LIGHT_POSITION(rect) + mat2x3(rect.halfWidth, rect.halfHeight) * (2. * u - 1.);
  return drEvalLight(rect, p, normalize(onLight - p));
}

DrLightSample drSampleLight(DrDiscLight disc, vec3 p, vec2 u) {
  DrIncidentLight light = DR_INCIDENT(disc, p);
  float drop = u.x * drCapHeight(light);
  return drEvalLight(disc, p, drBasis(light.direction) * vec3(drSampleDisc(vec2(drop * (2. - drop), u.y)), 1. - drop));
}
