// What the camera's ray met, to guide the denoiser. It runs once that surface's shadow ray has been traced.
#include "lib/compositing.glsl"
#include "lib/environment.glsl"
#include "lib/fine-detail.glsl"
#include "lib/specular.glsl"
#include "lib/view.glsl"
#include "path/lib/hit.glsl"
#include "path/lib/lamps.glsl"
#include "path/lib/path.glsl"
#include "path/lib/vertex.glsl"

uniform bool drTransparent;
uniform float drBlurScale;

const float DR_ROOM_SKETCH = .1;

layout(location = 0) out vec4 drMatte;  // With the radius of the lens's blur, in pixels.
layout(location = 1) out vec4 drSheen;  // With the shadow ray's visibility.
layout(location = 2) out vec4 drFacing;  // The normal's x and z, the coverage, and the dimming.

// The surface's albedo under a sketch of its light, which has no noise: no shadows, no bounces, and soft highlights.
// It holds what the denoiser must keep: paint, pores, bumps, and what lies inside a die. The sheen is kept apart.
mat2x3 drSketchOf(DrVertex vertex, vec3 p, vec3 toViewer) {
  const float DR_SOFTEST_HIGHLIGHT = .2, DR_BOUNCED = .12, DR_MOST_GLOW = 1., DR_MOST_SHEEN = 6.;
  DrLobe gloss = drLobeOf(vertex.normal, toViewer, max(vertex.roughness, DR_SOFTEST_HIGHLIGHT));
  DrLobe coat = drLobeOf(vertex.coatNormal, toViewer, max(vertex.coatRoughness, DR_SOFTEST_HIGHLIGHT));
  vec3 matte = vec3(0), sheen = vec3(0), coatSheen = vec3(0), around = drRoom(vec3(.6, .8, 0), 1.);
  DrIncidentLight light;
#define DR_ADD(source) \
  light = DR_INCIDENT(source, p); \
  matte += drDiffuse(light, vertex.normal, vertex.softness); \
  around += DR_BOUNCED * drWhiteCardRadiance(light); \
  sheen += light.radiance * drDiscCoverage(gloss, light); \
  coatSheen += light.radiance * drDiscCoverage(coat, light);
  DR_EACH_LIGHT(DR_ADD)
#undef DR_ADD
  light = DR_INCIDENT(DR_LAMP, p);
  vec2 along = vec2(cos(vertex.scratchAngle), sin(vertex.scratchAngle));
  vec3 glint = drDiffuse(light, vertex.normal, 0.) * drScratchGlint(vertex.scratch, along, light.direction, toViewer);
  vec3 lobes = vertex.diffuse + vertex.gloss + vertex.coat + vertex.through;
  return mat2x3(vertex.diffuse * matte + lobes * around + min(vertex.emission, DR_MOST_GLOW),
    vertex.gloss * min(sheen, DR_MOST_SHEEN) + vertex.coat * min(coatSheen, DR_MOST_SHEEN) + glint);
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy);
  DrPath path = drPathAt(texel);
  DrMeeting meeting = drMeetingAt(texel);
  DrVertex vertex = drVertexAt(texel);
  vec3 p = path.origin + path.shadowOffset - (drCrosses(vertex) ? vec3(0) : vertex.exitOffset);
  mat2x3 sketch = drSketchOf(vertex, p, normalize(drEye - p));
  float clear = drTransparent ? drGlassTransparency(min(vertex.through, 1.)) : 0.;
  drMatte = vec4(sketch[0], drBlurScale * abs(drDefocusOf(p)));
  drSheen = vec4(sketch[1], meeting.visibility);
  drFacing = vec4(.5 * (vertex.normal + vertex.geometric).xz, 1. - clear, vertex.dimming);

  // A path that left for the room has not been traced again.
  bool inRoom = meeting.id == DR_NOTHING;
  if (inRoom || drHas(path, DR_CATCHES) || any(isnan(drMatte + drSheen + drFacing))) {
    drMatte = vec4(vec3(drTransparent ? 0. : DR_ROOM_SKETCH), inRoom ? drBlurScale : drMatte.a);
    drSheen = vec4(0, 0, 0, 1);
    drFacing = vec4(0, 0, drTransparent ? 0 : 1, 0);
  }
}
