// Adds the light that a path has found: along its shadow ray, from the room, or from the surface that it met.
#include "lib/environment.glsl"
#include "path/lib/caustic-map.glsl"
#include "path/lib/contact.glsl"
#include "path/lib/limit.glsl"
#include "path/lib/vertex.glsl"

uniform vec4 drBackdrop;  // What the camera sees beyond the ground. Alpha is 0 if the room itself is to show.
uniform bool drIsLast;  // No surface was asked for.
uniform bool drTransparent;

out vec4 drFound;  // Alpha is the share of light that an unseen ground loses.

void main() {
  const vec2 DR_OCCLUSION_FADE = vec2(1, 4);  // Centimetres. A cut-out's shadow must end somewhere.
  ivec2 texel = ivec2(gl_FragCoord.xy);
  DrPath path = drPathAt(texel);
  DrMeeting meeting = drMeetingAt(texel);
  DrVertex vertex = drVertexAt(texel);
  bool isSeen = drHas(path, DR_FROM_CAMERA), inRoom = meeting.id == DR_ROOM_ID;

  vec3 room = drRoom(path.direction, max(path.leastRoughness, DR_SKY_BLUR));
  if (isSeen) room = mix(room, drBackdrop.rgb, drBackdrop.a);
  vec3 caustic = drCausticAt(path.origin + path.direction * meeting.t, vertex.geometric) * drShadowStrength;
  vec3 light = inRoom ? room : drIsLast ? vec3(0) : vertex.emission + vertex.diffuse * caustic;
  if (!drHas(path, DR_GOES_ON) || (drTransparent && isSeen && (inRoom || meeting.id == DR_GROUND_ID))) light = vec3(0);
  if (!drIsLast) meeting.visibility *= drPastContact(path, meeting, vertex);
  drFound = vec4(path.pending * meeting.visibility + path.throughput * drLimited(light, path), 0);

  float occluded = drFall(DR_OCCLUSION_FADE.x, DR_OCCLUSION_FADE.y, meeting.t);
  float lost = path.pending.x * (1. - meeting.visibility) + path.throughput.x * occluded;
  if (drHas(path, DR_CATCHES)) drFound = vec4(0, 0, 0, lost);
  if (any(isnan(drFound))) drFound = vec4(0);  // An author's GLSL can give one, and a filter would spread it.
}
