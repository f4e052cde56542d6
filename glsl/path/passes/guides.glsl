// The denoiser's guides (AOVs) at the primary hit. It runs once that surface's shadow ray has been traced.
#include "lib/compositing.glsl"
#include "lib/environment.glsl"
#include "lib/fine-detail.glsl"
#include "lib/specular.glsl"
#include "lib/view.glsl"
#include "path/lib/intersection.glsl"
#include "path/lib/light-sampling.glsl"
#include "path/lib/path.glsl"
#include "path/lib/vertex.glsl"

uniform bool drTransparent;
uniform float drBlurScale;

const float DR_ROOM_ALBEDO = .1;

layout(location = 0) out vec4 drDiffuseGuide;  // With the radius of the lens's blur, in pixels.
layout(location = 1) out vec4 drSpecularGuide;  // With the shadow ray's visibility.
layout(location = 2) out vec4 drNormalGuide;  // The normal's x and z, the coverage, and the dimming.

// The surface under cheap, noise-free lighting: no shadows, no bounces, and soft highlights. The denoiser divides by
// it, to keep paint, pores, bumps and what lies inside a die. The columns are its diffuse and specular parts.
mat2x3 drNoiseFreeShading(DrVertex vertex, vec3 p, vec3 toViewer) {
  const float DR_MIN_ROUGHNESS = .2, DR_BOUNCED = .12, DR_MAX_EMISSION = 1., DR_MAX_SPECULAR = 6.;
  DrLtcLobe lobe = drLtcLobe(vertex.normal, toViewer, max(vertex.roughness, DR_MIN_ROUGHNESS));
  DrLtcLobe coat = drLtcLobe(vertex.coatNormal, toViewer, max(vertex.coatRoughness, DR_MIN_ROUGHNESS));
  vec3 diffuse = vec3(0), specular = vec3(0), coatSpecular = vec3(0), ambient = drRoomRadiance(vec3(.6, .8, 0), 1.);
  DrIncidentLight light;
#define DR_ADD(source) \
  light = DR_INCIDENT(source, p); \
  diffuse += drDiffuseRadiance(light, vertex.normal, vertex.guideWrap); \
  ambient += DR_BOUNCED * drWhiteCardRadiance(light); \
  specular += light.radiance * drDiscCoverage(lobe, light); \
  coatSpecular += light.radiance * drDiscCoverage(coat, light);
  DR_EACH_LIGHT(DR_ADD)
#undef DR_ADD
  light = DR_INCIDENT(DR_LAMP, p);
  vec2 along = vec2(cos(vertex.scratchAngle), sin(vertex.scratchAngle));
  vec3 glint = drDiffuseRadiance(light, vertex.normal, 0.)
    * drScratchGlint(vertex.scratch, along, light.direction, toViewer);
  vec3 lobes = vertex.diffuse + vertex.specular + vertex.coat + vertex.transmission;
  return mat2x3(vertex.diffuse * diffuse + lobes * ambient + min(vertex.emission, DR_MAX_EMISSION),
    vertex.specular * min(specular, DR_MAX_SPECULAR) + vertex.coat * min(coatSpecular, DR_MAX_SPECULAR) + glint);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  DrPath path = drPathAt(texel);
  DrIntersection intersection = drIntersectionAt(texel);
  DrVertex vertex = drVertexAt(texel);
  vec3 p = path.origin + path.shadowOffset - (drTransmits(vertex) ? vec3(0) : vertex.exitOffset);
  mat2x3 guide = drNoiseFreeShading(vertex, p, normalize(drEye - p));
  float transparency = drTransparent ? drGlassTransparency(min(vertex.transmission, 1.)) : 0.;
  drDiffuseGuide = vec4(guide[0], drBlurScale * abs(drDefocusOf(p)));
  drSpecularGuide = vec4(guide[1], intersection.visibility);
  drNormalGuide = vec4(.5 * (vertex.normal + vertex.geometricNormal).xz, 1. - transparency, vertex.dimming);

  // A path that left for the room has not been traced again.
  bool inRoom = intersection.id == DR_NO_ID;
  if (inRoom || drHas(path, DR_FROM_CATCHER) || any(isnan(drDiffuseGuide + drSpecularGuide + drNormalGuide))) {
    drDiffuseGuide = vec4(vec3(drTransparent ? 0. : DR_ROOM_ALBEDO), inRoom ? drBlurScale : drDiffuseGuide.a);
    drSpecularGuide = vec4(0, 0, 0, 1);
    drNormalGuide = vec4(0, 0, drTransparent ? 0 : 1, 0);
  }
}
