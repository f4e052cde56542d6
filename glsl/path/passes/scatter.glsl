// One bounce: aims a path's shadow ray at a light, and sends the path on along one of the surface's lobes.
#include "lib/environment.glsl"
#include "path/lib/caustic-map.glsl"
#include "path/lib/contact.glsl"
#include "path/lib/direct.glsl"
#include "path/lib/hit.glsl"
#include "path/lib/limit.glsl"
#include "path/lib/write-path.glsl"

uniform int drBounce;
uniform bool drTransparent;

const int DR_DIFFUSE = 0, DR_GLOSS = 1, DR_COAT = 2, DR_THROUGH = 3;

// Picks a lobe, and gives its weight over its chance. A faint lobe is favoured, since what it mirrors may be bright.
int drPickLobe(DrVertex vertex, float u, out vec3 weight) {
  vec4 chances = sqrt(vec4(drWeight(vertex.diffuse), drWeight(vertex.gloss), vertex.coat, drWeight(vertex.through)));
  float total = dot(chances, vec4(1)), at = u * total;
  vec3 ends = vec3(chances.x, chances.x + chances.y, total - chances.w);
  int lobe = int(dot(step(ends, vec3(at)), vec3(1)));
  vec4 picked = vec4(equal(ivec4(lobe), ivec4(DR_DIFFUSE, DR_GLOSS, DR_COAT, DR_THROUGH)));
  weight = mat4x3(vertex.diffuse, vertex.gloss, vec3(vertex.coat), vertex.through) * picked
    * (total / max(dot(chances, picked), 1e-9));
  return lobe;
}

vec3 drAboveGround(vec3 p) {
#ifndef DR_NO_GROUND
  p.y = max(p.y, 0.);
#endif
  return p;
}

void main() {
  const float DR_MIRRORED_ROUGHNESS = .12, DR_ROUGHENING = 1.4;  // What a lobe makes of those after it.
  const float DR_DIFFUSE_SPREAD = .1;
  const float DR_SURE_SURVIVAL = .2;  // A path that carries less may be ended.
  const int DR_SURVIVAL_GRAIN = 4;  // Neighbours end together, since a processor traces them together.

  ivec2 texel = ivec2(gl_FragCoord.xy);
  DrPath before = drPathAt(texel);
  DrMeeting meeting = drMeetingAt(texel);
  DrVertex vertex = drVertexAt(texel);
  before.throughput *= drPastContact(before, meeting, vertex);
  vec3 p = before.origin + before.direction * meeting.t + vertex.geometric * vertex.lift;
  vertex.roughness = max(vertex.roughness, before.leastRoughness);
  vertex.coatRoughness = max(vertex.coatRoughness, before.leastRoughness);
  bool crosses = drCrosses(vertex);
  DrBsdf bsdf = DrBsdf(vertex, drGlossOf(vertex.normal, -before.direction, vertex.roughness),
    drGlossOf(vertex.coatNormal, -before.direction, vertex.coatRoughness),
    crosses ? vertex.normal : vertex.exitDirection);
  vec3 exit = drAboveGround(p + vertex.exitOffset);

  DrSampler sampler = drSamplerHere(1);
  vec2 choices = drPair(sampler, DR_FOR_CHOICES, drBounce), u = drPair(sampler, DR_FOR_DIRECTION, drBounce);
  vec2 luck = drPair(drSamplerHere(DR_SURVIVAL_GRAIN), DR_FOR_SURVIVAL, drBounce);
  vec2 fades = drPair(sampler, DR_FOR_FADES, drBounce);
  bool isGhost = fades.y >= drShadowStrength;
  DrDirect direct = drDirectLight(bsdf, p, drPair(sampler, DR_FOR_LIGHT, drBounce), choices.x, fades.x);

  vec3 weight;
  int lobe = drPickLobe(vertex, choices.y, weight);
  DrGloss gloss = bsdf.gloss;
  if (lobe == DR_COAT) gloss = bsdf.coat;
  bool isGlossy = lobe == DR_GLOSS || lobe == DR_COAT, isDie = vertex.lift == 0.;
  vec3 direction = isGlossy ? drSampleGloss(gloss, u) : drSampleDiffuse(bsdf.diffuseNormal, u);
  if (isGlossy || !isDie) direction = drFoldOut(direction, vertex.geometric);
  if (lobe == DR_THROUGH) direction = vertex.exitDirection;

  DrPath path = drPathFrom(isGlossy || (crosses && lobe == DR_DIFFUSE) ? p : exit, direction, 0);
  float roughness = lobe == DR_DIFFUSE ? 1. : isGlossy ? sqrt(gloss.alpha) : 0.;
  path.from = isDie ? meeting.id : DR_NOTHING;
  path.time = before.time;
  path.width = before.width + before.spread * meeting.t;
  path.spread = before.spread + DR_DIFFUSE_SPREAD * roughness * roughness;
  path.leastRoughness = clamp(max(before.leastRoughness, DR_ROUGHENING * roughness), DR_MIRRORED_ROUGHNESS, DR_DIFFUSED);
  path.shadowOffset = (crosses ? p : exit) - path.origin;
  path.toLight = direct.direction;
  path.lightDistance = isGhost || direct.light == vec3(0) ? 0. : direct.distance;
  path.pending = before.throughput * drLimited(direct.light, before);
  path.throughput = before.throughput * weight;

  float survival = drBounce == 0 ? 1. : min(drWeight(path.throughput) / DR_SURE_SURVIVAL, 1.);
  path.throughput /= max(survival, 1e-6);
  if (luck.x < survival && weight != vec3(0)) path.flags |= DR_GOES_ON;
  if (isGhost && lobe == DR_DIFFUSE) path.flags |= DR_GHOST;
  if (drTakesCaustic(p, vertex.geometric)) path.flags |= DR_FROM_FLOOR;

  if (drTransparent && drHas(before, DR_FROM_CAMERA) && meeting.id == DR_GROUND_ID) {
    float lit = drLuminance(direct.light), ambient = drLuminance(vertex.diffuse * drRoom(vec3(.6, .8, 0), 1.));
    float caustic = drLuminance(vertex.diffuse * drCausticAt(p, vertex.geometric));
    path.flags |= DR_CATCHES;
    path.pending = vec3(max(lit - caustic, 0.) / (lit + ambient + 1e-6));
    path.throughput = vec3(ambient / (lit + ambient + 1e-6));
  }
  if (drHas(before, DR_CATCHES) || any(isnan(path.direction + path.origin))) path = drPathFrom(p, vec3(0, 1, 0), 0);
  drWritePath(path);
}
