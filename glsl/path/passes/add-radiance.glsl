// Adds one bounce's radiance: from the shadow ray, from the room, or from the surface that was hit.
#include "lib/environment.glsl"
#include "path/lib/caustic-map.glsl"
#include "path/lib/contact-shadow.glsl"
#include "path/lib/firefly-clamp.glsl"
#include "path/lib/vertex.glsl"

uniform vec4 drBackdrop;  // What the camera sees beyond the ground. Alpha is 0 if the room itself is to show.
uniform bool drIsLast;  // The path ends here, and no surface was evaluated.
uniform bool drTransparent;

out vec4 drRadiance;  // Alpha is the fraction of light that a shadow catcher loses.

void main() {
  const vec2 DR_OCCLUSION_FADE = vec2(1, 4);  // Centimetres. A cut-out's shadow must end somewhere.
  ivec2 texel = ivec2(gl_FragCoord.xy);
  DrPath path = drPathAt(texel);
  DrIntersection intersection = drIntersectionAt(texel);
  DrVertex vertex = drVertexAt(texel);
  bool isPrimary = drHas(path, DR_FROM_CAMERA), inRoom = intersection.id == DR_ROOM_ID;

  vec3 room = drRoomRadiance(path.direction, max(path.minRoughness, DR_SKY_BLUR));
  if (isPrimary) room = mix(room, drBackdrop.rgb, drBackdrop.a);
  vec3 caustic = drCausticAt(path.origin + path.direction * intersection.t, vertex.geometricNormal) * drShadowStrength;
  vec3 radiance = inRoom ? room : drIsLast ? vec3(0) : vertex.emission + vertex.diffuse * caustic;
  bool isBackground = drTransparent && isPrimary && (inRoom || intersection.id == DR_GROUND_ID);
  if (!drHas(path, DR_ALIVE) || isBackground) radiance = vec3(0);
  if (!drIsLast) intersection.visibility *= drContactShadow(path, intersection, vertex);
  drRadiance = vec4(path.directRadiance * intersection.visibility
    + path.throughput * drClampFireflies(radiance, path), 0);

  float occluded = drFalloff(DR_OCCLUSION_FADE.x, DR_OCCLUSION_FADE.y, intersection.t);
  float lost = path.directRadiance.x * (1. - intersection.visibility) + path.throughput.x * occluded;
  if (drHas(path, DR_FROM_CATCHER)) drRadiance = vec4(0, 0, 0, lost);
  if (any(isnan(drRadiance))) drRadiance = vec4(0);  // A user's GLSL can give NaN, which the denoiser would spread.
}
