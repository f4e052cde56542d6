// An old leather-bound book lying shut, 16 x 11.5 x 4.4 cm, with its spine toward +z and two clasps toward -z.
// uTex0 is the title on the spine.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"
#include "objects/surfaces/hide.glsl"

const float HIDE = 1., PAGES = 2., BRASS = 3.;
const vec2 TOME_HALF = vec2(8., 5.75);
const float TOME_MIDDLE = 2.2, TOME_SPINE_FROM = 4.7;
const vec3 TOME_PAGE_FREQUENCY = vec3(.35, 16., .35);

// The distance along the spine to the nearest of its four raised bands.
float fromBand(float x) {
  return abs(abs(abs(x) - 4.7) - 1.5);
}

vec2 map(vec3 p) {
  const float HALF_BOARD = .2, SPINE_CURVE = .17, BAND_HEIGHT = .2, HINGE_Z = 4.2, HINGE_DEPTH = .09;
  const float PAGES_INSET = .35, CORNER_SIZE = 1.9, PLATE = .04, CLASP_X = 3.6;
  const float BOUND = .6;
  p /= SCALE;
  float y = p.y - TOME_MIDDLE, bow = SPINE_CURVE * min(y * y, 4.84);
  // The cover is the shell of an overlong cross-section, cut open at the fore edge.
  float section = roundRect(vec2(p.z + bow + 10., y), vec2(10. + TOME_HALF.y, TOME_MIDDLE - PLATE), .5);
  float bands = BAND_HEIGHT * stripe(fromBand(p.x), .24, .24) * smoothstep(4.3, 5.1, p.z);
  float boards = abs(section + HALF_BOARD + HINGE_DEPTH * stripe(p.z - HINGE_Z, .2, .2) - bands) - HALF_BOARD;
  float cover = smax(boards, roundRect(p.xz - vec2(0., 4.), TOME_HALF + vec2(0., 4.), .35), .18);
  float pages = max(max(section, abs(p.x) - TOME_HALF.x) + PAGES_INSET, .6 - TOME_HALF.y - p.z - .5 * bow);

  float fromCorner = TOME_HALF.x - abs(p.x) + p.z + TOME_HALF.y;
  float corners = max(cover - PLATE, (fromCorner - CORNER_SIZE) * .7);
  float strap = abs(roundRect(vec2(p.z, y), vec2(TOME_HALF.y + PLATE, TOME_MIDDLE - PLATE), .3)) - PLATE;
  float clasps = max(strap, roundRect(vec2(abs(p.x) - CLASP_X, p.z + TOME_HALF.y), vec2(.5, 2.), .45));
  vec2 nearest = opU(opU(vec2(cover, HIDE), vec2(pages, PAGES)), vec2(min(corners, clasps), BRASS));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

// 1 on the gilding: lines beside the bands, lozenges between them, the title, and a frame and rings on the cover.
float gilding(vec3 p) {
  const vec2 LABEL = vec2(5.2, 1.056);
  vec2 uv = vec2(p.x, TOME_MIDDLE - p.y) / LABEL + .5, panel = abs(vec2(abs(p.x) - 4.7, p.y - TOME_MIDDLE));
  float title = all(lessThan(abs(uv - .5), vec2(.5))) ? textureLod(uTex0, uv, 0.).a : 0.;
  float spine = title + stripe(fromBand(p.x) - .56, .04, .02) + stripe(panel.x + .6 * panel.y - .45, .06, .03);
  vec2 q = p.xz + vec2(0., .7);
  float frame = abs(roundRect(q, vec2(6.7, 3.9), .05)) - .14, rings = abs(length(q) - 2.2) - .25;
  float front = stripe(frame, .035, .02) + stripe(rings, .035, .02) + stripe(abs(q.x) + abs(q.y) - 1.9, .05, .02);
  return min(p.z > TOME_SPINE_FROM ? spine : p.y > TOME_MIDDLE ? front : 0., 1.);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 PAPER_COLOR = vec3(.9, .78, .54), RUBBED_COLOR = vec3(.52, .38, .25);
  p /= SCALE;
  vec3 at = p + SEED * 31.;
  float age = fbm(at * .8);
  if (m == BRASS) return SECOND * (.5 + .6 * age);
  if (m == PAGES) return PAPER_COLOR * (.4 + .45 * noise(at * TOME_PAGE_FREQUENCY) + .4 * age);
  float edge = smoothstep(.08, .3, 1. - max(abs(n.x), max(abs(n.y), abs(n.z)))), flaking = noise(at * 5.);
  vec3 hide = mix(COLOR * (.5 + age), RUBBED_COLOR, .55 * edge * flaking);
  return mix(hide, SECOND, gilding(p) * smoothstep(.1, .4, flaking));
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  return m == BRASS ? vec4(.38, .85, 0., .01) : m == PAGES ? vec4(.9, 0., .2, .02) : vec4(.42, 0., 0., .025);
}

float relief(float m, vec3 p) {
  return noise(p / SCALE * (m == PAGES ? TOME_PAGE_FREQUENCY : vec3(2.5)));
}

void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  DrSurface hide = drHide(drOnSide(hit) / SCALE * .7 + SEED * 31., surface.albedo, surface.roughness,
    footprint / SCALE * .7);
  if (hit.material == HIDE) drCover(surface, hide);
  drAddPatina(surface, hit, footprint, hit.material == BRASS ? 1. : .5);
}
