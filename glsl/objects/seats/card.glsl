// A place card, folded once and standing like a tent, with its face toward +z. uTex0 is the ink on that face.
#include "objects/props/common.glsl"

#define HALF_WIDTH PF(0)
#define HEIGHT PF(1)
#define HALF_DEPTH PF(2)
#define OWN PF(3)  // From 0 to 1, and different for each card.

// As (z, y). The fold lies well back, so that the face is turned up to the camera.
vec2 fold() { return vec2(-.8 * HALF_DEPTH, .96 * HEIGHT); }

// How far a point is down the face, from 0 at the fold to 1 at the foot.
float downFace(vec3 p) {
  vec2 leaf = vec2(HALF_DEPTH, 0) - fold();
  return dot(p.zy - fold(), leaf) / dot(leaf, leaf);
}

vec2 map(vec3 p) {
  const float HALF_THICKNESS = .016, BOUND = .85;
  const float SAG = .2, CURL = .2, TWIST = .07;  // Fractions of the height.
  float across = clamp(p.x / HALF_WIDTH, -1., 1.), down = drSaturate(downFace(p));
  // The face sags under its own weight, and one of its corners has been thumbed up.
  float corner = max(across * sign(OWN - .5) + .55 * down - 1.05, 0.) * 2.;
  float lift = CURL * corner * corner - SAG * down * (1. - down)
    - TWIST * (1. - down) * drSquare(across - OWN + .5) * .5;
  vec2 q = vec2(p.z, p.y - lift * HEIGHT);
  float sheet = min(segment(q, fold(), vec2(HALF_DEPTH, 0)), segment(q, fold(), vec2(-HALF_DEPTH, 0))) - HALF_THICKNESS;
  return vec2(drCornerSdf(vec2(sheet * BOUND, abs(p.x) - HALF_WIDTH)), 1);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 PAPER = vec3(.9, .88, .82), THUMBED = vec3(.86, .8, .7);
  const float MIP_LEVEL = .5;  // A little blur keeps the ink from aliasing.
  vec3 at = p + OWN * 40.;
  float down = downFace(p), pulp = .6 * noise(at * 7.) + .4 * noise(at * vec3(9, 22, 22)), cloud = noise(at * 1.1);
  float fromEdge = min(HALF_WIDTH - abs(p.x), (1. - down) * 2. * HALF_DEPTH);
  float handled = drSaturate(drFalloff(0., .5, fromEdge) * cloud * 1.3 + smoothstep(.6, 1., cloud) * .5);
  vec3 paper = PAPER * (.95 + .08 * pulp - .04 * OWN) * mix(vec3(1), THUMBED, handled);
  // The fold has cracked, and shows paler fibres.
  paper *= 1. + .12 * drFalloff(0., .07, distance(p.zy, fold())) * pulp;
  vec2 tremor = drNoiseGradient(at.xz * 2.3).yz * vec2(.003, .005);
  vec4 ink = textureLod(uTex0, vec2(p.x / HALF_WIDTH * .5 + .5, down) + tremor, MIP_LEVEL);
  bool onFace = p.z > fold().x && n.y > 0.;
  return paper * mix(vec3(1), ink.rgb, onFace ? ink.a * min(.72 + .3 * pulp + .25 * noise(at * 3.), 1.) : 0.);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return vec4(.8, 0, .5, .004);
}

// Its tooth, a gentle cockle, and a crease across one corner.
float relief(float m, vec3 p) {
  vec3 at = p + OWN * 40.;
  float crease = abs(p.x * sign(.5 - OWN) + (.5 + OWN) * p.z - HALF_WIDTH * (.75 + .3 * fract(OWN * 7.)));
  return .7 * noise(at * 14.) + 13. * noise(at * .9) + 14. * min(crease, .5);
}
