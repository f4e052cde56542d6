// What one object takes from a receiver's light, and what it bounces back. Objects are blended as 1 - (1 - a)(1 - b).
#include "lib/receiver.glsl"
#include "lib/bounce.glsl"

uniform float drConeShare;
uniform float drReach;  // Occlusion has faded to nothing this far away, where the pass's rectangle ends.

layout(location = 0) out vec4 drBlockedOut;  // Key, lamp, ambient.
layout(location = 1) out vec4 drBounceOut;

const int DR_CONE_STEPS = 40;

// The share of a cone that the object hides, and where the cone comes nearest to it.
vec2 drCone(vec3 origin, vec3 direction, float spread, float far) {
  float margin = spread * min(far, distance(origin, (drBoundsMin + drBoundsMax) * .5) + length(drBoundsMax - drBoundsMin) * .5);
  vec2 span = drBoxSpan(origin, direction, drBoundsMin - margin, drBoundsMax + margin);
  float t = max(span.x, .004), end = min(span.y, far), least = 1., nearest = 0.;
  if (t > end) return vec2(0);
  for (int i = drZero; i < DR_CONE_STEPS; i++) {
    vec2 field = drField(origin + direction * t);
    float radius = spread * t + .002, clearance = field.x / radius;
    if (clearance < least && field.y > 0.) {
      least = clearance;
      nearest = t;
    }
    t += max(abs(field.x), radius * .7 + .004);
    if (t > end || least < -.9) break;
  }
  // Once the axis is inside, all is hidden: a sheet thinner than the cone must still cast a shadow.
  return vec2(smoothstep(1., -.15, least), nearest);
}

// A point of the key or the lamp, from the pattern.
vec3 drLightPoint(bool key, vec3 from) {
  vec2 disc = drPattern(key ? 3 : 11);
  vec2 square = disc * length(disc) / max(max(abs(disc.x), abs(disc.y)), 1e-4);
  vec3 onLamp = drLightPlace[1].xyz + drBasis(normalize(drLightPlace[1].xyz - from)) * vec3(disc * drLightPlace[1].w, 0);
  return key ? drLightPlace[0].xyz + drKeyAcross * square.x + drKeyAlong * square.y : onLamp;
}

void main() {
  DrReceiver receiver = drReceiverHere();
  if (receiver.albedo == 0.) discard;
  vec3 p = receiver.position, diffuse = drDiffuseDirection(receiver.normal);
  float toGround = diffuse.y < -.01 ? p.y / -diffuse.y : 1e4;
  vec3 onGround = p + diffuse * toGround + vec3(0, .01, 0), keyPoint = drLightPoint(true, p), lampPoint = drLightPoint(false, p);

  // Rays 0 and 1 seek the lights, ray 2 is the diffuse one, and 3 and 4 ask whether the ground that it sees is lit.
  vec3 blocked = vec3(0);
  float unlit = 0., nearest = 0.;
  int rays = toGround < drReach * 2. ? 5 : 3;
  for (int i = drZero; i < rays; i++) {
    bool key = i == 0 || i == 3;
    vec3 origin = i < 3 ? p : onGround, offset = (key ? keyPoint : lampPoint) - origin;
    float far = length(offset), spread = (key ? drLightPlace[0].w : drLightPlace[1].w) / far * .3;
    vec3 direction = offset / far;
    if (i == 2) {
      direction = diffuse;
      spread = .22;
      far = min(drReach, toGround);
    }
    // A cone must not graze the surface that it leaves.
    float rise = i < 3 ? dot(direction, receiver.normal) : 1.;
    vec2 cone = drCone(drToLocal(origin), direction * drRotation, clamp(rise * .7, .004, spread * drConeShare), rise > 0. ? far : 0.);
    if (i == 0) blocked.x = cone.x;
    if (i == 1) blocked.y = cone.x;
    if (i == 2) blocked.z = cone.x * smoothstep(drReach, drReach * .5, cone.y), nearest = cone.y;
    if (i > 2) unlit += cone.x * .42;
  }

  vec3 bounce = vec3(0);
  if (blocked.z > 0.) {
    DrHit hit = drHitNear(drToLocal(p + diffuse * nearest));
    bounce = blocked.z * drSketch(hit).rgb * drRoughIrradiance(drToWorld(hit.position), drRotation * hit.normal);
  }
#ifdef DR_CLEAR
  if (blocked.x > 0.) bounce += blocked.x * drPassedLight(p, normalize(keyPoint - p)) * drDiffuse(DR_LIGHT(0, p), receiver.normal, 0.);
  if (blocked.y > 0.) bounce += blocked.y * drPassedLight(p, normalize(lampPoint - p)) * drDiffuse(DR_LIGHT(1, p), receiver.normal, 0.);
#endif
  blocked.z = mix(blocked.z, 1., unlit * smoothstep(drReach * 2., drReach, toGround));
  drBlockedOut = vec4(blocked, 0) * drShadowStrength;
  drBounceOut = vec4(bounce * drShadowStrength / DR_BOUNCE_RANGE, 0);
}
