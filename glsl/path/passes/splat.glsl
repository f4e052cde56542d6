// Adds each photon that reached the ground to the caustic map, as a point. Both stages are in this file.
#ifdef DR_VERTEX_STAGE
#include "path/lib/caustic-map.glsl"
#include "path/lib/intersection.glsl"
#include "path/lib/path.glsl"

uniform float drPhotonWeight;  // One over the photons that each die gets.

flat out vec3 drPower;

void main() {
  int columns = textureSize(drIntersections, 0).x / DR_TILE, slot = gl_VertexID / (DR_TILE * DR_TILE);
  ivec2 inTile = ivec2(gl_VertexID, gl_VertexID / DR_TILE) % DR_TILE;
  ivec2 texel = ivec2(slot % columns, slot / columns) * DR_TILE + inTile;
  DrPath path = drPathAt(texel);
  DrIntersection intersection = drIntersectionAt(texel);
  vec3 p = path.origin + path.direction * min(intersection.t, 1e4);
  bool lands = intersection.id > DR_ROOM_ID && abs(p.y) < DR_CAUSTIC_HEIGHT;
  drPower = path.throughput * (intersection.visibility * drPhotonWeight / drCausticTexelArea(p.xz));
  gl_Position = vec4(lands ? drCausticUv(p.xz) * 2. - 1. : vec2(4), 0, 1);
  gl_PointSize = 1.;
}
#else
flat in vec3 drPower;

out vec4 drColor;

void main() { drColor = vec4(drPower, 0); }
#endif
