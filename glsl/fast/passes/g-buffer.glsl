// The G-buffer: position and roughness, normal, and albedo where each texel's ray hits the object.
layout(location = 0) out vec4 drPositionOut;
layout(location = 1) out vec4 drNormal;
layout(location = 2) out vec4 drAlbedo;

void main() {
  DrRay ray = drPrimaryRay(drLensSample());
  DrHit hit;
  if (!drIntersect(drToLocal(ray), drDistanceToGround(ray), hit)) discard;
  vec4 cheap = drCheapMaterial(hit);
  drPositionOut = vec4(drToWorld(hit.position), cheap.a);
  drNormal = vec4(drRotation * hit.normal, 1);
  drAlbedo = vec4(cheap.rgb, 1);
  gl_FragDepth = drDepthValue(hit.t);
}
