// Numerals and pips, as a signed distance on a face: positive inside, with its direction.
#include "objects/dice/solid.glsl"
#include "objects/dice/ink-glow.glsl"

struct DrMark {
  float signedDistance;
  vec2 inward;
  float wall;  // The width over which the cut's wall levels out.
  float bareWall;  // The fraction of the cut's depth that is left unpainted.
  float bareRim;  // The width of the cut's edge that is left unpainted.
  float inkRoughness;
};

#ifdef DR_PIPS
int drPipCount(float face) { return int(DR_PIP_COUNTS) >> (3 * int(face)) & 7; }  // Three bits for each face.

DrMark drPipAt(float face, vec2 facePoint) {
  const float BARE_WALL = .8, BARE_RIM = .014, INK_ROUGHNESS = .13;
  // Fractions of the die's size.
  const float PIP_RADIUS = .089, MARGIN = .03, MIN_PITCH = .215, MAX_PITCH = .25;
  const float LARGEST_MARK = 1.3;  // Larger pips would touch.
  int count = drPipCount(face);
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
  return DrMark(radius - length(offset), inward, radius, BARE_WALL, BARE_RIM, INK_ROUGHNESS);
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
  const float BARE_WALL = .16, BARE_RIM = .002, INK_ROUGHNESS = .75;
  const float RANGE = 2. * DR_NUMERAL_DISTANCE_RANGE;  // Of the distance channel, in half cells.
  const float WALL = .045;  // In half cells.
  float halfCell = DR_FACE_RADIUS * DR_SIZE;
  vec3 found = textureLod(uTex0, drInAtlas(face, facePoint), 0.).rgb * 2. - 1.;
#if defined(DR_COIN) || defined(DR_TIP_PLANE)
  if (face < 0.) found = vec3(-1, 0, 0);
#endif
  return DrMark(found.r * RANGE * halfCell, found.gb, WALL * halfCell, BARE_WALL, BARE_RIM, INK_ROUGHNESS);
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

// Paints the mark on a surface, and cuts it in if the die is engraved.
void drApplyMark(inout DrSurface surface, DrFace face, vec2 facePoint, vec3 direction, float footprint) {
  const float EDGE_PIXELS = .6;  // The width of the mark's antialiased edge.
  const float LIP_ROUGHNESS = .25, LIP_SLOPE = .35, WALL_SLOPE = .85, PARALLAX = .6;
  const float LOWEST_VIEW = .35;  // A sine; it limits parallax at grazing angles.
  const float FLAKE_FREQUENCY = 70., FLAKE_SLOPE = .022;
  const float METAL_INK_ROUGHNESS = .48, INK_F0 = .014;

  DrMark mark = drMarkAt(face.index, facePoint);
  vec3 view = direction * face.frame;
  float cover = drInkCover(mark, footprint * EDGE_PIXELS);
  if (DR_ENGRAVING_DEPTH > 0.) {
    // The cut's lip is rounded, and catches a line of light.
    float lip = drSaturate(1. + mark.signedDistance / (.004 + mark.wall * .08 + footprint * .5));
    surface.roughness = mix(surface.roughness, max(surface.roughness, LIP_ROUGHNESS), lip);
    surface.normal = normalize(surface.normal + face.frame * vec3(mark.inward, 0) * lip * lip * LIP_SLOPE);
  }
  if (cover == 0.) return;

  // Looking in at a slant, the eye sees the far wall and not the near one. The paint stops short of the wall's top.
  float slant = dot(mark.inward, view.xy) / max(-view.z, LOWEST_VIEW);
  float seen = max(mark.signedDistance + slant * min(DR_ENGRAVING_DEPTH, mark.signedDistance) * PARALLAX, 0.);
  float inBareWall = max(-slant, 0.) * DR_ENGRAVING_DEPTH * mark.bareWall + mark.bareRim - mark.signedDistance;
  float bare = DR_ENGRAVING_DEPTH > 0. ? drSaturate(inBareWall / (footprint * EDGE_PIXELS) + .5) : 0.;
  float steep = DR_ENGRAVING_DEPTH > 0. ? drSaturate(1. - seen / mark.wall) : 0.;
  vec2 flake = drNoiseGradient(facePoint * FLAKE_FREQUENCY).yz * FLAKE_SLOPE * drBandLimit(FLAKE_FREQUENCY, footprint);
  vec3 normal = face.frame * normalize(vec3(mark.inward * steep * WALL_SLOPE + flake, 1));

  surface.normal = normalize(mix(surface.normal, normal, cover));
  surface.cavity = 1.;
  surface.engraving = DR_ENGRAVING_DEPTH > 0. ? cover : 0.;
  surface.engravingInset = seen;
  surface.engravingWall = face.frame * vec3(mark.inward, 0) * DR_ENGRAVING_DEPTH * .5;
  cover *= 1. - bare;
  surface.emission = mix(surface.emission, drInkEmission(face, facePoint, surface.albedo), cover);
  vec4 ink = drInkAt(face.index, facePoint, footprint);
  surface.albedo = mix(surface.albedo, ink.rgb, cover);
  surface.roughness = mix(surface.roughness, ink.a > 0. ? METAL_INK_ROUGHNESS : mark.inkRoughness, cover);
  surface.metalness = mix(surface.metalness, ink.a, cover);
  surface.f0 = mix(surface.f0, INK_F0, cover);
  surface.wrap *= 1. - cover;
  surface.transmission *= 1. - cover;
  surface.translucency *= 1. - cover;
  surface.haze *= 1. - cover;
  surface.glitter *= 1. - cover;
  surface.coat *= 1. - cover;
}
