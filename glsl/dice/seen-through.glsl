// What a clear die shows of the world behind it. A cheat: it sees the ground, the room and the lights, but no objects.
#include "lib/specular.glsl"

// The light that falls on the die from all sides.
vec3 drLightWithin() {
  DrLight key = DR_LIGHT(0, drPosition), lamp = DR_LIGHT(1, drPosition);
  return .5 * (key.radiance * drSquare(key.size) + lamp.radiance * drSquare(lamp.size)) + drCeiling;
}

vec3 drSeenBeyond(vec3 exit, vec3 leaving) {
  vec3 p = drToWorld(exit), direction = drRotation * leaving;
  // The ground that the die stands on is partly in its own shadow.
  vec3 light = drSurroundings(p, direction, .01) * mix(.55, 1., smoothstep(0., .8, p.y + direction.y));
  for (int i = 0; i < DR_LIGHTS; i++) {
    DrLight lamp = DR_LIGHT(i, p);
    float away = 2. - 2. * dot(direction, lamp.direction), size2 = drSquare(lamp.size), soft = .004 + drSquare(DR_ROUGHNESS) * .1;
    light += lamp.radiance * smoothstep(size2 + soft, size2 * .6 - soft, away) * size2 / (size2 + soft);
  }
  return light;
}
