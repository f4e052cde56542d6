// A Hako die, in the users' contract: a rounded cube with a pocket for each painted triangle, and perhaps a cord hole
// along y. HAKO_FACES(F) lists F(normal, up, painted), with a bit for each triangle, clockwise from the top.
#define HALF PF(0)
#define RADIUS PF(1)
#define APEX PF(2)
#define BASE PF(3)
#define SUNK PF(4)
#define HOLE PF(5)
#define ROUGHNESS PF(6)
#define BODY P3(7)
#define INK P3(10)
#define WEAR PF(13)

// How far p is inside the outline of a painted triangle, and how far above its floor.
vec2 inPocket(vec3 p) {
  float height = -1e9;
  vec2 q;
  int painted;
#define TRY(n, u, bits) { \
    float h = dot(p, n); \
    bool nearer = h > height; \
    height = max(height, h); \
    q = nearer ? vec2(dot(p, cross(u, n)), dot(p, u)) : q; \
    painted = nearer ? bits : painted; \
  }
  HAKO_FACES(TRY)
#undef TRY
  const float SQRT_HALF = .70710678;
  vec2 a = abs(q);
  int triangle = a.y > a.x ? (q.y > 0. ? 0 : 2) : (q.x > 0. ? 1 : 3);
  float along = max(a.x, a.y), inside = min(BASE - along, (along - APEX - min(a.x, a.y)) * SQRT_HALF);
  return vec2((painted >> triangle & 1) == 1 ? inside : -1e3, height - HALF + SUNK);
}

vec2 map(vec3 p) {
  // A print's edges are never quite sharp, and their slight rounding catches the light.
  const float EASE = .014;
  float inCore = min(max(abs(p.x), max(abs(p.y), abs(p.z))) - HALF + RADIUS, 0.);
  float solid = length(max(abs(p) - HALF + RADIUS, 0.)) + inCore - RADIUS;
  vec2 pocket = inPocket(p);
  if (SUNK > 0.) solid = smax(solid, min(pocket.x, pocket.y), EASE);
  if (HOLE > 0.) solid = smax(solid, HOLE - length(p.xz), EASE);
  return vec2(solid, 1);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const float INK_SOFTNESS = .003, INK_OVERLAP = .01, INK_HEIGHT = .018;  // The paint climbs a pocket's wall a little.
  vec2 pocket = inPocket(p);
  float inOutline = smoothstep(-INK_SOFTNESS, INK_SOFTNESS, pocket.x + (SUNK > 0. ? INK_OVERLAP : 0.));
  float inked = inOutline * step(abs(pocket.y), INK_HEIGHT);
  const vec3 YELLOWING = vec3(.03, .07, .17);
  float mottle = noise(p * 9.), chipped = WEAR * WEAR * smoothstep(.55, .75, .6 * mottle + .4 * noise(p * 41.));
  return mix(BODY * (1. - WEAR * YELLOWING), INK, inked * (1. - .6 * chipped)) * (.97 + .05 * mottle);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(ROUGHNESS, 0, .25, .0006);
}

float relief(float m, vec3 p) {
  return noise(p * 40.);
}
