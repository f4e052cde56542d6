// For a clear die: where each texel's ray first comes out of it, and which way it goes. Laid out as the G-buffer is.
#include "fast/dice/clear.glsl"

layout(location = 0) out vec4 drPositionOut;
layout(location = 1) out vec4 drDirection;

void main() {
  DrRay ray = drPrimaryRay(vec2(0)), localRay = drToLocal(ray);
  DrHit hit;
  if (!drIntersect(localRay, drDistanceToGround(ray), hit)) discard;
  vec3 normal = drSurfaceAt(hit, localRay.direction, ray.spread * hit.t).normal;
  vec3 p = hit.position, direction = refract(localRay.direction, normal, 1. / drDieMedium().ior), leaving = vec3(0);
  for (int i = drZero; i < DR_GEM_BOUNCES; i++) {
    DrExit exit = drNextExit(p, direction);
    leaving = exit.leaving;
    if (exit.reflectance < DR_TOTAL_REFLECTION) break;
  }
  drPositionOut = vec4(drToWorld(p), 0);
  drDirection = vec4(drRotation * leaving, step(.5, length(leaving)));
  gl_FragDepth = drDepthValue(hit.t);
}
