// Not physical: clamps what one sample can add, which loses a little light and prevents fireflies.
#include "path/lib/path.glsl"

vec3 drClampFireflies(vec3 radiance, DrPath path) {
  const float DR_MAX_PRIMARY = 14., DR_MAX_SPECULAR = 8., DR_MAX_DIFFUSE = 5.;
  float limit = drHas(path, DR_FROM_CAMERA) ? DR_MAX_PRIMARY
    : path.minRoughness < DR_REGULARIZED_ROUGHNESS ? DR_MAX_SPECULAR : DR_MAX_DIFFUSE;
  return radiance * (limit / max(max(radiance.r, max(radiance.g, radiance.b)), limit));
}
