// A stack of clay chips with pale inserts on their rims, each turned its own way.
#define RADIUS PF(0)
#define HEIGHT PF(1)
#define COUNT PF(2)
#define COLOR P3(3)

float chipAt(float y) { return clamp(floor(y / HEIGHT), 0., COUNT - 1.); }

vec2 map(vec3 p) {
  float bevel = .22 * HEIGHT;
  vec2 q = vec2(length(p.xz) - RADIUS, abs(p.y - (chipAt(p.y) + .5) * HEIGHT) - .5 * HEIGHT) + bevel;
  return vec2(length(max(q, 0.)) + min(max(q.x, q.y), 0.) - bevel, 1);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 INSERT_COLOR = vec3(.92, .89, .8);
  const float INSERTS = 6., TURN_PER_CHIP = 2.4;
  const float INSERTS_FROM = .78, RING_AT = .56;  // Fractions of the radius.
  float reach = length(p.xz) / RADIUS;
  float around = sin(INSERTS * atan(p.z, p.x + 1e-6) + chipAt(p.y) * TURN_PER_CHIP);
  float insert = smoothstep(.45, .55, around) * step(INSERTS_FROM, reach);
  float ring = drFalloff(.03, .06, abs(reach - RING_AT));
  return mix(COLOR, INSERT_COLOR, max(insert, ring));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.55, 0, .1, 0);
}

float relief(float m, vec3 p) {
  return 0.;
}
