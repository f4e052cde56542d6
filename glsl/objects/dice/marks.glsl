// Numerals and pips, as a signed distance on a face: positive inside, with its direction.
#include "objects/dice/solid.glsl"

// A cut is this much wider than its paint on each side, for each unit of its depth.
const float DR_BARE_RIM = .11;

struct DrMark {
  float signedDistance;
  vec2 inward;
  float wall;  // The width over which the cut's wall levels out.
  bool isPip;
};

#ifdef DR_PIPS
int drPipCount(float face) { return int(DR_PIP_COUNTS) >> (3 * int(face)) & 7; }  // Three bits for each face.

DrMark drPipAt(float face, vec2 facePoint) {
  // Fractions of the die's size.
  const float PIP_RADIUS = .098, MARGIN = .03, MIN_PITCH = .215, MAX_PITCH = .25;
  const float LARGEST_MARK = 1.3;  // Larger pips would touch.
  const float DRIFT = .006;  // No drill finds quite the same place twice.
  int count = drPipCount(face);
  facePoint += DRIFT * DR_SIZE * drFastSin(facePoint.yxy * (.9 / DR_SIZE) + DR_PATTERN_SEED * 7. + face * .37).xy;
  float radius = PIP_RADIUS * DR_SIZE * min(DR_MARK_SIZE, LARGEST_MARK);
  float room = .5 * DR_SIZE - DR_EDGE * .9 - radius - MARGIN * DR_SIZE;
  float pitch = clamp(room, MIN_PITCH * DR_SIZE, MAX_PITCH * DR_SIZE);
  // The offset from the nearest pip: the centre one, the pair on each diagonal, or the six's middle pair.
  vec2 half1 = facePoint.x + facePoint.y < 0. ? -facePoint : facePoint;
  vec2 half2 = facePoint.x < facePoint.y ? -facePoint : facePoint;
  vec2 offset = (count & 1) == 1 ? facePoint : vec2(1e3);
  vec2 rising = (half1 - pitch) * (facePoint.x + facePoint.y < 0. ? -1. : 1.);
  vec2 falling = (half2 - vec2(pitch, -pitch)) * (facePoint.x < facePoint.y ? -1. : 1.);
  vec2 middle = facePoint - vec2(sign(facePoint.x) * pitch, 0);
  if (count >= 2 && length(rising) < length(offset)) offset = rising;
  if (count >= 4 && length(falling) < length(offset)) offset = falling;
  if (count == 6 && length(middle) < length(offset) && facePoint.x != 0.) offset = middle;
  vec2 inward = -offset / max(length(offset), 1e-5);
  return DrMark(radius - length(offset), inward, radius, true);
}
#endif

// Where a point of a face lies in the atlases of src/graphics/faces/numeral-atlas.ts.
vec2 drInAtlas(float face, vec2 facePoint) {
  float row = floor((face + .5) / DR_ATLAS.x);
  // Clamped clear of the next cell.
  vec2 inCell = clamp(.5 + .5 * vec2(facePoint.x, -facePoint.y) / (DR_FACE_RADIUS * DR_SIZE), .004, .996);
  return (vec2(face - row * DR_ATLAS.x, row) + inCell) / DR_ATLAS;
}

// uTex0 is the atlas of what is cut.
DrMark drLetteringAt(float face, vec2 facePoint) {
  const float RANGE = 2. * DR_NUMERAL_DISTANCE_RANGE;  // Of the distance channel, in half cells.
  const float WALL = .018;  // In half cells.
  float halfCell = DR_FACE_RADIUS * DR_SIZE;
  vec3 found = textureLod(uTex0, drInAtlas(face, facePoint), 0.).rgb * 2. - 1.;
#if defined(DR_COIN) || defined(DR_TIP_PLANE)
  if (face < 0.) found = vec3(-1, 0, 0);
#endif
  return DrMark(found.r * RANGE * halfCell + DR_BARE_RIM * DR_ENGRAVING_DEPTH, found.gb, WALL * halfCell, false);
}

DrMark drMarkAt(float face, vec2 facePoint) {
#if defined(DR_PIPS_AND_ART)
  if (drPipCount(face) > 0) return drPipAt(face, facePoint);
  return drLetteringAt(face, facePoint);
#elif defined(DR_PIPS)
  return drPipAt(face, facePoint);
#else
  return drLetteringAt(face, facePoint);
#endif
}

// The ink's colour and metalness. With DR_INKS, uTex2 holds the colours of art that has its own.
vec4 drInkAt(float face, vec2 facePoint, float footprint) {
#ifdef DR_INKS
  const float COARSEST_LEVEL = 2., PAINT_WHITE = .75;
  float texels = footprint / (2. * DR_FACE_RADIUS * DR_SIZE) * float(textureSize(uTex2, 0).x) / DR_ATLAS.x;
  vec4 own = textureLod(uTex2, drInAtlas(face, facePoint), clamp(log2(texels), 0., COARSEST_LEVEL));
  return mix(vec4(DR_INK, DR_INK_METALNESS), vec4(drSrgbToLinear(own.rgb) * PAINT_WHITE, 0), own.a);
#else
  return vec4(DR_INK, DR_INK_METALNESS);
#endif
}

float drInkCover(DrMark mark, float footprint) { return drSaturate(mark.signedDistance / footprint + .5); }
