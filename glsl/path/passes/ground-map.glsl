// The ground from above, lit without shadows, for the ambient light inside a die and for what shows through a prop.
#include "path/lib/light-sampling.glsl"

out vec4 drColor;

void main() {
  const vec3 DR_UP = vec3(0, 1, 0);
  vec2 place = drGroundMapPosition(gl_FragCoord.xy / float(DR_GROUND_MAP_SIZE));
  vec3 p = vec3(place.x, 0, place.y), light = drUnoccludedAmbient(p, DR_UP);
#define DR_ADD(source) light += drDiffuseRadiance(DR_INCIDENT(source, p), DR_UP, 0.);
  DR_EACH_LIGHT(DR_ADD)
  drColor = vec4(drCheapMaterial(DrHit(0., p, DR_UP, 1.)).rgb * light, 1);
}
