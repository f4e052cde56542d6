// Where each texel's ray meets the object: the start of its secondary rays.
layout(location = 0) out vec4 drPlace;
layout(location = 1) out vec4 drNormal;

void main() {
  DrRay ray = drPrimaryRay(drLensSpread * drPattern(1));
  DrHit hit;
  if (!drIntersect(drToLocal(ray), drToGround(ray), hit)) discard;
  vec4 sketch = drSketch(hit);
  drPlace = vec4(drToWorld(hit.position), sketch.a);
  drNormal = vec4(drRotation * hit.normal, max(drLuminance(sketch.rgb), .002));
  gl_FragDepth = drDepthValue(hit.t);
}
