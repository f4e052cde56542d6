// Ambient occlusion and bounce light: what one object blocks of each texel's diffuse ray, and sends back along it.
#include "fast/lib/cone.glsl"

uniform float drMaxDistance;  // The effect has faded to nothing this far away, where the pass's area ends.

layout(location = 0) out vec4 drBlockedOut;  // Key, lamp, ambient.
layout(location = 1) out vec4 drBounceOut;

void main() {
  const float DR_GROUND_LIFT = .01;  // A point this low counts as on the ground.
  const float DR_THICKEST_MAT = .06, DR_PROBE_HEIGHT = .08;
  const float DR_CLEAR_RELIEF = .5;  // Less of a contact shadow, since light gets under a clear die.
  const float DR_CONE_WIDTH = .2, DR_SHADOW_REACH = 30.;
  // How much of the ground's light the key and the lamp are each taken to give.
  const float DR_FRACTION_PER_LIGHT = .42;
  // The contact shadow is a dark line, and a skirt that is seen from above. Their falloffs are for a gap of 1 at DR_CONTACT_REACH.
  const float DR_CONTACT_REACH = 2.5;
  const float DR_LINE_DARKNESS = .4, DR_LINE_FALLOFF = 18., DR_SKIRT_DARKNESS = .55, DR_SKIRT_FALLOFF = 1.6;

  DrReceiver receiver = drReceiverHere();
  if (!receiver.found) discard;
  vec3 p = receiver.position, diffuse = drDiffuseDirection(receiver.normal);
  float toGround = drDistanceToGround(DrRay(p, diffuse, 0., 0.));
  vec3 onGround = p + diffuse * toGround + vec3(0, DR_GROUND_LIFT, 0);
  vec3 toKey = normalize(DR_LIGHT_POSITION(DR_KEY) - onGround);
  vec3 toLamp = normalize(DR_LIGHT_POSITION(DR_LAMP) - onGround);

  // The diffuse ray first. If that ends on the ground, two more ask whether this object shadows the spot.
  vec2 near = vec2(0);
  float unlit = 0.;
  int rays = toGround < drMaxDistance * 2. ? 3 : 1;
  for (int i = drZero; i < rays; i++) {
    bool first = i == 0;
    vec3 direction = first ? diffuse : i == 1 ? toKey : toLamp;
    float NoL = first ? dot(diffuse, receiver.normal) : 1.;
    float far = first ? min(drMaxDistance, toGround) : DR_SHADOW_REACH;
    vec2 cone = drTraceCone(first ? p : onGround, direction, DR_CONE_WIDTH, NoL, far);
    near = first ? cone : near;
    unlit += first ? 0. : cone.x * DR_FRACTION_PER_LIGHT;
  }

  vec2 field = drSdf(drToLocal(p));
#ifdef DR_DIE
  // A die is convex and hides nothing from itself, though its bound stands proud of its corners.
  const float DR_ON_SURFACE = .02;
  if (field.x < DR_ON_SURFACE && dot(receiver.normal, p - drPosition) > 0.) near.x = 0.;
#endif
  float blocked = near.x * drFalloff(drMaxDistance * .5, drMaxDistance, near.y);
  DrHit hit = drHitNear(drToLocal(p + diffuse * near.y));
  vec3 bounce = blocked * drCheapMaterial(hit).rgb
    * drCheapIrradiance(drToWorld(hit.position), drRotation * hit.normal);
  blocked = mix(blocked, 1., unlit * drFalloff(drMaxDistance, drMaxDistance * 2., toGround));

  // Not physical: all light is dimmed where the object meets the ground. Without that, pale objects seem to float.
  float gap = max(field.x, 0.) / min(drMaxDistance, DR_CONTACT_REACH);
  float onFloor = p.y < DR_THICKEST_MAT && receiver.normal.y > .99 && field.y > 0. ? 1. : 0.;
#ifndef DR_DIE
  // A mat does not darken itself: its distance grows as fast as a point rises, and a wall's does not.
  float rising = (drSdf(drToLocal(p + vec3(0, DR_PROBE_HEIGHT, 0))).x - field.x) / DR_PROBE_HEIGHT;
  onFloor *= p.y < DR_GROUND_LIFT ? 1. : drFalloff(.3, .55, rising);
#endif
#ifdef DR_CLEAR
  onFloor *= 1. - DR_CLEAR_RELIEF * drLuminance(drDieMedium().meanTransmission);
#endif
#ifdef DR_NO_GROUND
  onFloor = 0.;  // The floor is then part of an object, which would darken itself.
#endif
  float line = DR_LINE_DARKNESS * exp(-gap * DR_LINE_FALLOFF);
  float skirt = DR_SKIRT_DARKNESS * drSquare(drSaturate(1. - gap * DR_SKIRT_FALLOFF));
#ifdef DR_DIE
  // From a close lens a die hides all of that, so the skirt is widened until it shows round the die's outline.
  const float DR_CLOSE_LENS = 5., DR_FAR_LENS = 6.5, DR_WIDE_DARKNESS = .72, DR_WIDE_REACH = 2.6;
  float wide = DR_WIDE_DARKNESS * drFalloff(0., 1., field.x / min(drMaxDistance, DR_WIDE_REACH));
  // The ground map serves every camera, and so must depend on none.
  skirt = mix(skirt, wide, drIsGroundMap ? 0. : drFalloff(DR_CLOSE_LENS, DR_FAR_LENS, distance(drEye, drPosition)));
#endif
  float contact = onFloor * min(line + skirt, .95);
  drBlockedOut = vec4(contact, contact, mix(blocked, 1., contact), 0) * drShadowStrength;
  const float DR_BOUNCE_FRACTION = .6;  // Makes up for lighting the bouncing face as if nothing shaded it.
  drBounceOut = vec4(DR_BOUNCE_FRACTION * bounce * drSquare(1. - contact) * drShadowStrength / DR_BOUNCE_RANGE, 0);
}
