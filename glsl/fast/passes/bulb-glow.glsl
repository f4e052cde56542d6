// A small light's pool on the ground and its reflection there, already as soft as the lens would make them.
#include "lib/view.glsl"
#include "lib/specular.glsl"

uniform vec4 drBulb;  // Position and radius.
uniform vec3 drColor;
uniform float drPoolRadius;
uniform float drLensRadius;
uniform sampler2D drPositions;
uniform sampler2D drAlbedos;
uniform vec2 drGeometryUv;

out vec4 drLight;

void main() {
  const float DR_ROUGH_SPREAD = 4.5;  // How fast roughness widens the reflection.
  const float DR_SHINE_GAIN = .6, DR_SHINE_FADE_FROM = .3;  // It fades from this fraction of the pool's reach.

  ivec2 texel = ivec2(gl_FragCoord.xy * drGeometryUv * vec2(textureSize(drPositions, 0)));
  float roughness = texelFetch(drPositions, texel, 0).w;
  vec3 albedo = texelFetch(drAlbedos, texel, 0).rgb;
  vec3 direction = drLensRay(gl_FragCoord.xy, vec2(0));
  if (direction.y > -1e-3) discard;
  vec3 p = drEye + direction * (drEye.y / -direction.y), offset = drBulb.xyz - p;
  float blur = drLensRadius * abs(drDepthOf(p) / drFocusDistance - 1.);
  float distance2 = dot(offset, offset) + blur * blur;
  float poolFade = drFalloff(drPoolRadius * .25, drPoolRadius, length(offset.xz));
  vec3 pool = albedo * drSquare(drBulb.w) * drBulb.y / (distance2 * sqrt(distance2)) * poolFade;

  // The reflection is the bulb's mirror image below the ground.
  vec3 image = drBulb.xyz * vec3(1, -1, 1) - drEye;
  float depth = dot(image, drCameraAxes[2]), offAxis = length(cross(image, direction));
  float disc = length(vec2(drBulb.w, drLensRadius * abs(depth / drFocusDistance - 1.)));
  float scatter = disc * .5 + DR_ROUGH_SPREAD * roughness * roughness * sqrt(distance2);
  float radius = length(vec2(disc, scatter));
  float reflectance = drF_Schlick(vec3(DR_DIELECTRIC_F0), -direction.y, roughness).x;
  float shine = reflectance * drSquare(drBulb.w / radius) * drFalloff(radius - scatter, radius + scatter, offAxis);
  float shineFade = drFalloff(drPoolRadius * DR_SHINE_FADE_FROM, drPoolRadius, offAxis);
  drLight = vec4(drColor * (pool + DR_SHINE_GAIN * shine * shineFade), 0);
}
