// Light that has come through a translucent die from the key and the lamp. It is brightest where the die is thin.

vec3 drTranslucentLight(vec3 p, float fromEdge, DrIncidentLight light) {
  const float MIN_PATH_LENGTH = .25;  // Keeps the thinnest edges from burning out.
  const float DIFFUSED = .14;  // What has scattered many times, and warms the whole of the shaded side.
  // Not physical: the path is measured through a sphere of about the die's size.
  float radius = max(.5 * (DR_INRADIUS + DR_CIRCUMRADIUS) * DR_SIZE, length(p) * 1.02);
  float along = dot(drRotation * p, light.direction);
  float chord = max(sqrt(max(along * along - dot(p, p) + radius * radius, 0.)) - along, 0.);
  float direct = exp(-(chord + MIN_PATH_LENGTH + fromEdge) / DR_MEAN_FREE_PATH);
  float diffused = DIFFUSED * drSaturate(.6 - .5 * along / radius) / (1. + radius * radius);
  return light.radiance * (drSquare(light.size) * (direct + diffused));
}

vec3 drBacklight(vec3 p) {
  const float GAIN = .3;
  vec3 world = drToWorld(p);
  float fromEdge = max(drFromEdge(drFaceOver(p), p), 0.);
  vec3 sum = drTranslucentLight(p, fromEdge, DR_INCIDENT(DR_KEY, world))
    + drTranslucentLight(p, fromEdge, DR_INCIDENT(DR_LAMP, world));
  return sum * GAIN * smoothstep(-.1, 1., world.y);
}
