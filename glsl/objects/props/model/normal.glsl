// The normal with which a model is shaded.
#define DR_DETAILED
#include "objects/props/model/field.glsl"

// A tilt of the normal by bumps, `frequency` to a centimetre.
vec3 modelGrain(vec3 p, float frequency, float footprint) {
  p *= frequency;
  return (vec3(drNoise(p), drNoise(p.yzx + 7.), drNoise(p.zxy + 3.)) - .5) * drBandLimit(frequency, footprint);
}

#if defined(DR_MODEL_NORMALS) || defined(DR_MODEL_MATERIALS)
#include "objects/props/model/mesh.glsl"

// Gives the surface the file's normal, on the side that was hit, and returns all that the file says of the point.
DrSurface modelSmooth(inout DrSurface surface, DrHit hit, float footprint) {
  DrSurface own = modelSurfaceAt(hit.position, footprint);
  float agreement = dot(own.normal, hit.normal);
  // Round the rim of a sheet, the file has no normal to give.
  vec3 normal = mix(hit.normal, own.normal * sign(agreement), smoothstep(.15, .45, abs(agreement)));
  surface.normal = surface.coatNormal = normalize(normal + surface.normal - hit.normal);
  return own;
}
#else
DrSurface modelSmooth(inout DrSurface surface, DrHit hit, float footprint) { return surface; }
#endif
