// Light that has come through a translucent die from the key and the lamp. It is brightest where the die is thin.

vec3 drTranslucentLight(vec3 p, DrIncidentLight light) {
  const float MIN_PATH_LENGTH = .2;  // Keeps the thinnest edges from burning out.
  const float DIFFUSED = .28;  // What has scattered many times, and warms the whole of the shaded side.
  // Not physical: the path is measured through the sphere that touches the die's corners.
  float radius = drCornerRadius(), along = dot(drRotation * p, light.direction);
  float chord = max(sqrt(max(along * along - dot(p, p) + radius * radius, 0.)) - along, 0.);
  float through = exp(-(chord + MIN_PATH_LENGTH) / DR_MEAN_FREE_PATH) + DIFFUSED / (1. + radius * radius);
  return light.radiance * (drSquare(light.size) * through * drSaturate(.6 - .65 * along / radius));
}

vec3 drBacklight(vec3 p) {
  const float GAIN = .3;
  vec3 world = drToWorld(p);
  vec3 sum = drTranslucentLight(p, DR_INCIDENT(DR_KEY, world)) + drTranslucentLight(p, DR_INCIDENT(DR_LAMP, world));
  return sum * GAIN * smoothstep(-.1, 1., world.y);
}
