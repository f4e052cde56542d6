// Not physical: every approximation of light under a surface, in one place. They add that light as emission.
#include "lib/fine-detail.glsl"
#include "lib/see-through.glsl"
#ifdef DR_DIE
#include "lib/engraving-shadow.glsl"
#endif
#ifdef DR_MEAN_FREE_PATH
#include "fast/dice/backlight.glsl"
#endif
#ifdef DR_CLEAR
#include "fast/dice/clear.glsl"
#endif

// The object's surface, ready for drShade. `transparency` is how much of the background shows, in a transparent film.
DrSurface drApproximateSurface(DrHit hit, vec3 direction, float footprint, out float transparency) {
  DrSurface surface = drSurfaceAt(hit, direction, footprint);
  transparency = 0.;
#ifdef DR_SEE_THROUGH
  surface.emission += drSeeThroughRadiance(surface, hit);
#endif
#ifdef DR_DIE
  surface.cavity *= drEngravingVisibility(surface, hit.position, footprint);
#endif
#ifdef DR_LAYERED
  // Not physical: pigment under clear resin is taken to be lit from above, so faces that point down are darkened.
  const float DR_UNDERSIDE_GAIN = .45;
  surface.albedo *= mix(DR_UNDERSIDE_GAIN, 1.,
    max(smoothstep(-.5, .3, (drRotation * hit.normal).y), surface.engraving));
#endif
#ifdef DR_MEAN_FREE_PATH
  surface.emission += surface.translucency * drBacklight(hit.position);
#endif
#ifdef DR_GLITTER
  DrIncidentLight key = DR_INCIDENT(DR_KEY, drPosition);
  surface.emission += drGlitterGlint(surface, key.direction * drRotation, -direction) * key.radiance * drSquare(key.size);
#endif
#ifdef DR_CLEAR
  vec4 refraction = drRefractedRadiance(hit.position, surface.normal, direction, footprint);
  surface.emission += surface.transmission * refraction.rgb;
  transparency = drTransparency(surface.transmission) * refraction.a;
#endif
  return surface;
}
