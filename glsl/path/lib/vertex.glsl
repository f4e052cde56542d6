// A path vertex: a BSDF as a sum of lobes, each with its albedo. All vectors are in world space.
#include "path/lib/packing.glsl"

struct DrVertex {
  vec3 geometricNormal;  // Without bumps.
  vec3 normal;
  vec3 coatNormal;
  vec3 diffuse;
  vec3 specular;
  float coat;
  vec3 transmission;   // Of a clear die, from entry to exit.
  vec3 emission;  // Includes the radiance scattered along the way inside that die.
  float roughness;
  float coatRoughness;
  float wrap;
  // Where light that went under the surface comes out, with its direction if it was refracted or else the normal there.
  vec3 exitOffset;
  vec3 exitDirection;
  float rayOffset;  // How far off the surface new rays start. It is 0 on a die, which they cannot hit again.
  float scratch;
  float scratchAngle;
  float dimming;
  float guideWrap;  // As `wrap`, but only for the denoiser's guide, to imitate subsurface scattering.
};

struct DrPackedVertex {
  uvec4 normals, lobes, light, rest;
};

DrPackedVertex drPackVertex(DrVertex v) {
  return DrPackedVertex(
    uvec4(drPackDirection(v.geometricNormal), drPackDirection(v.normal), drPackDirection(v.coatNormal),
      drPackDirection(v.exitDirection)),
    uvec4(drPackHalves(vec4(v.diffuse, v.wrap)), drPackHalves(vec4(v.specular, v.roughness))),
    uvec4(drPackHalves(vec4(v.transmission, v.coat)), drPackHalves(vec4(v.emission, v.coatRoughness))),
    uvec4(drPackHalves(vec4(v.exitOffset, v.rayOffset)), drPackHalves(vec4(v.scratch, v.scratchAngle, v.dimming,
      v.guideWrap))));
}

uniform usampler2D drVertex0;
uniform usampler2D drVertex1;
uniform usampler2D drVertex2;
uniform usampler2D drVertex3;

DrVertex drVertexAt(ivec2 texel) {
  uvec4 normals = texelFetch(drVertex0, texel, 0), lobes = texelFetch(drVertex1, texel, 0);
  uvec4 light = texelFetch(drVertex2, texel, 0), rest = texelFetch(drVertex3, texel, 0);
  vec4 diffuse = drUnpackHalves(lobes.xy), specular = drUnpackHalves(lobes.zw), transmission = drUnpackHalves(light.xy);
  vec4 emission = drUnpackHalves(light.zw), exit = drUnpackHalves(rest.xy), marks = drUnpackHalves(rest.zw);
  return DrVertex(
    drUnpackDirection(normals.x), drUnpackDirection(normals.y), drUnpackDirection(normals.z),
    diffuse.rgb, specular.rgb, transmission.a, transmission.rgb, emission.rgb, specular.a, emission.a, diffuse.a,
    exit.xyz, drUnpackDirection(normals.w), exit.w, marks.x, marks.y, marks.z, marks.w);
}

bool drTransmits(DrVertex vertex) { return vertex.transmission != vec3(0); }
