// A cloth-bound book lying shut, 18 x 12 x 2.8 cm, with its spine toward +z. uTex0 is the title on the spine.
#include "objects/props/common.glsl"
#include "objects/props/detail.glsl"

const float CLOTH = 1., PAGES = 2., GILT = 3.;
const float BOOK_SPINE_FROM = 5.5;  // The z beyond which the cover is the spine.
const vec3 BOOK_PAGE_FREQUENCY = vec3(.2, 28., .2);

// Whether p is on a gilt line: one each side of the spine's raised bands, and a frame on the front cover.
bool gilded(vec3 p) {
  const float OUTER_BAND = 7.7, INNER_BAND = 4.9, LINE_OFFSET = .42, LINE_HALF_WIDTH = .085;
  const vec2 FRAME_SHIFT = vec2(0., .45), FRAME_HALF = vec2(8.1, 4.7);
  const float FRONT_FROM = 2.7, FRAME_LINE = .04;
  float x = abs(p.x);
  if (p.z > BOOK_SPINE_FROM) {
    return abs(abs(x - OUTER_BAND) - LINE_OFFSET) < LINE_HALF_WIDTH
      || abs(abs(x - INNER_BAND) - LINE_OFFSET) < LINE_HALF_WIDTH;
  }
  return p.y > FRONT_FROM && abs(roundRect(p.xz + FRAME_SHIFT, FRAME_HALF, .05)) < FRAME_LINE;
}

vec2 map(vec3 p) {
  const float HALF_LENGTH = 9., HALF_THICKNESS = 1.4, HALF_BOARD = .12, SPINE_CURVE = .16;
  const float BANDS_MIDDLE = 6.3, BANDS_OFFSET = 1.4, BAND_HEIGHT = .09, HINGE_Z = 4.95, HINGE_DEPTH = .06;
  const float PAGES_INSET = .2, PAGES_HALF_LENGTH = 8.68, FORE_EDGE_Z = -5.45;
  const float BOUND = .8;

  p /= SCALE;
  float y = p.y - HALF_THICKNESS;
  float bow = SPINE_CURVE * min(y * y, 2.);
  // The cover is the shell of an overlong cross-section, cut open at the fore edge.
  float section = roundRect(vec2(p.z + bow + 10., y), vec2(16., HALF_THICKNESS), .3);
  float fromBand = abs(abs(p.x) - BANDS_MIDDLE) - BANDS_OFFSET;
  float bands = BAND_HEIGHT * stripe(fromBand, .16, .16) * smoothstep(5.2, 5.9, p.z);
  float hinge = HINGE_DEPTH * stripe(p.z - HINGE_Z, .14, .14);
  float boards = abs(section + HALF_BOARD + hinge - bands) - HALF_BOARD;
  float cover = smax(boards, roundRect(p.xz - vec2(0., 4.), vec2(HALF_LENGTH, 10.), .2), .1);
  float pages = max(max(section + PAGES_INSET, abs(p.x) - PAGES_HALF_LENGTH), FORE_EDGE_Z - p.z - bow);

  vec2 nearest = opU(vec2(cover, gilded(p) ? GILT : CLOTH), vec2(pages, PAGES));
  return vec2(nearest.x * BOUND * SCALE, nearest.y);
}

vec3 albedo(float m, vec3 p, vec3 n) {
  const vec3 PAPER_COLOR = vec3(.82, .74, .58), RUBBED_TINT = vec3(.26, .22, .17);
  const float LABEL_WIDTH = 8.4, LABEL_HEIGHT = 1.7, LABEL_TOP = 2.25;
  p /= SCALE;
  vec3 at = p + SEED * 31.;
  if (m == GILT) return SECOND * (.8 + .3 * noise(at * 9.));
  if (m == PAGES) {
    return PAPER_COLOR * (.72 + .2 * noise(at * BOOK_PAGE_FREQUENCY) + .14 * noise(at * vec3(.3, 5., .3)));
  }

  vec3 cloth = COLOR * (.84 + .2 * noise(at * .7) + .07);
  float rubbed = smoothstep(.25, .5, 1. - max(abs(n.x), max(abs(n.y), abs(n.z)))) * noise(at * 2.2);
  cloth = mix(cloth, cloth * .7 + RUBBED_TINT, .7 * rubbed);
  vec2 uv = vec2(p.x / LABEL_WIDTH + .5, (LABEL_TOP - p.y) / LABEL_HEIGHT);
  bool onLabel = p.z > BOOK_SPINE_FROM && all(lessThan(abs(uv - .5), vec2(.5)));
  return mix(cloth, SECOND, onLabel ? textureLod(uTex0, uv, 0.).a : 0.);
}

// Roughness, metalness (below 0: it glows), wrap and bump.
vec4 material(float m) {
  if (m == GILT) return vec4(.42, .75, 0., .003);
  return m == PAGES ? vec4(.9, 0., .25, .008) : vec4(.6, 0., .1, .004);
}

float relief(float m, vec3 p) {
  p /= SCALE;
  return m == PAGES ? noise(p * BOOK_PAGE_FREQUENCY) : 9. * noise(p * .8);
}

// The cloth's threads are uneven, and the dye has rubbed off them along the edges.
void drAddDetail(inout DrSurface surface, DrHit hit, float footprint) {
  const float THREAD = .04;
  const vec3 UNDYED = vec3(.42, .36, .27);
  vec2 p = drOnSide(hit) / SCALE + SEED * 31.;
  footprint /= SCALE;
  vec4 warp = drGrain(p, vec2(.4, THREAD), footprint), weft = drGrain(p.yx, vec2(.3, THREAD), footprint);
  vec4 slubs = drGrain(p, vec2(1.9, 3. * THREAD), footprint) + drGrain(p.yx, vec2(1.3, 3. * THREAD), footprint);
  vec4 scuff = drSpeckle(p, 2.1, footprint);
  vec3 lean = abs(hit.normal), at = hit.position / SCALE;
  float edge = drSaturate(4. * (1. - max(lean.x, max(lean.y, lean.z)))) + smoothstep(8.2, 9.1, abs(at.x));
  float bare = smoothstep(.5, 2.2, .75 * edge + .55 * scuff.x + .3 * slubs.y + .35 * (warp.y + weft.y));
  if (hit.material == PAGES) return;
  surface.albedo = mix(surface.albedo * exp(.2 * (warp.x + weft.x) + .06 * slubs.x + .08 * scuff.y), UNDYED, .6 * bare);
  surface.normal = drTilted(surface.normal, .16 * vec2(weft.z, warp.z));
  surface.roughness += .08 * scuff.z + .2 * bare;
}
