// Cuts a die's marks into its faces and paints them. The eye looks into the cut: the near lip hides some of the
// paint, and the far wall shows, bare at the top.
#include "objects/dice/ink-glow.glsl"
#include "objects/dice/wear.glsl"

// Where a ray that enters a mark meets the cut.
struct DrCut {
  float depth;
  vec2 slope;  // Of the normal there.
  float underLip;  // How far past the paint's upper edge the ray entered, measured on the face.
};

// The fraction of a cut's depth at which a ray meets a wall that curves in by `wall` at the bottom. The ray is `inset`
// from the wall's top as it enters, and gains `drift` on its way down.
float drDepthAtWall(float inset, float drift, float wall) {
  return (drift + sqrt(drift * drift + 4. * wall * max(inset, 0.))) / (2. * wall);
}

// The groove of a round cutter, in which paint has pooled. `travel` is how far the ray goes for each unit of depth.
DrCut drGroove(DrMark mark, DrDiePoint at, vec2 travel) {
  const float POOLED = .2, BARE = .4;  // Of the depth.
  const float WALL_SLOPE = .45, MENISCUS_SLOPE = .05;
  float depth = DR_ENGRAVING_DEPTH * (1. - POOLED);
  DrMark below = drMarkAt(at.face.index, at.onFace + travel * depth);
  float nearDrift = dot(mark.inward, travel) * depth, farDrift = min(dot(below.inward, travel) * depth, 0.);
  float farInset = max(below.signedDistance - farDrift, mark.signedDistance);
  float toNear = drDepthAtWall(mark.signedDistance, nearDrift, mark.wall);
  float toFar = drDepthAtWall(farInset, farDrift, mark.wall), reached = min(min(toNear, toFar), 1.);
  vec2 inward = mix(mark.inward, below.inward, reached);
  float onFloor = drSaturate(below.signedDistance / mark.wall - 1.) * step(1., reached);
  float steepness = WALL_SLOPE * (1. - reached * reached) + MENISCUS_SLOPE * (1. - onFloor);
  float underLip = mark.signedDistance + min(nearDrift * BARE - mark.wall * BARE * BARE, 0.);
  return DrCut(reached * depth, inward * steepness, underLip);
}

// The cup of a ball-ended drill.
DrCut drCup(DrMark mark, vec2 travel) {
  const float DEPTH = .6, BARE = .17;  // In radii.
  const float BALL = (1. + DEPTH * DEPTH) / (2. * DEPTH), RIM_RUN = BALL - DEPTH;
  vec3 from = vec3(mark.inward * min(mark.signedDistance / mark.wall - 1., 0.), DEPTH - BALL), ray = vec3(travel, -1);
  float a = dot(ray, ray), b = dot(from, ray);
  float depth = max(sqrt(max(b * b - a * (dot(from, from) - BALL * BALL), 0.)) - b, 0.) / a;
  vec3 onBall = from + ray * depth;
  float underLip = mark.signedDistance + min(dot(mark.inward, travel) - RIM_RUN, 0.) * BARE * mark.wall;
  // Not physical: pale paint lights itself, which evens out its shading. Fully shaded, a cup is taken for a dome.
  float relief = 1. - .7 * drLuminance(DR_INK);
  return DrCut(depth * mark.wall, onBall.xy * relief / min(onBall.z, -.5), underLip);
}

DrCut drCutAt(DrMark mark, DrDiePoint at, vec2 travel) {
#if defined(DR_PIPS_AND_ART)
  if (mark.isPip) return drCup(mark, travel);
  return drGroove(mark, at, travel);
#elif defined(DR_PIPS)
  return drCup(mark, travel);
#else
  return drGroove(mark, at, travel);
#endif
}

void drApplyMark(inout DrSurface surface, DrDiePoint at) {
  const float EDGE_PIXELS = .7;  // The width of the mark's antialiased edge.
  const float LIP_WIDTH = .016, LIP_SLOPE = .7, LIP_ROUGHNESS = .62, BARE_SLOPE = 1.3, WALL_FROST = .22;
  const float CORNER_WIDTH = .02, CORNER_LIGHT = .55, FLOOR_LIGHT = .88;  // Ambient occlusion in the cut.
  const float LOWEST_VIEW = .5;  // A sine; it limits parallax at grazing angles.
  const float PAINT_SLOPE = .025, PAINT_F0 = .012, PAINT_ROUGHNESS = .55, PIP_ROUGHNESS = .4, GOLD_ROUGHNESS = .5;
  const vec3 DIRT = vec3(.5, .42, .32);

  DrGrain grain = at.grain;
  DrMark mark = drMarkAt(at.face.index, at.onFace);
  float age = drAge(), isCut = step(1e-4, DR_ENGRAVING_DEPTH), edge = at.footprint * EDGE_PIXELS;
  mark.signedDistance += .0012 * grain.mottle + .0006 * grain.speckle;
  vec3 view = at.direction * at.face.frame;
  vec2 travel = view.xy / max(-view.z, LOWEST_VIEW);
  DrCut cut = drCutAt(mark, at, travel);

  // The paint's edge wanders, and with age it chips back from the lip.
  float ragged = .002 * grain.mottle + .0012 * grain.speckle + .0007 * grain.dust;
  float chipped = age * age * .012 * drSaturate(grain.blotch + .6 * grain.mottle + .5 * grain.speckle);
  float inPaint = mix(mark.signedDistance, cut.underLip, isCut) - DR_BARE_RIM * DR_ENGRAVING_DEPTH;
  inPaint += ragged * (.5 + age) - chipped;
  float cover = min(drSaturate(inPaint / edge + .5), drInkCover(mark, edge));

  // Tumbling rounds the lip, which catches a line of light. The wall below it is never polished.
  float inCut = drInkCover(mark, edge) * isCut, lipWidth = LIP_WIDTH + .5 * at.footprint;
  float lip = drSquare(drSaturate(1. + mark.signedDistance / lipWidth)) * isCut * LIP_WIDTH / lipWidth;
  vec3 lipTilt = at.face.frame * vec3(mark.inward * lip * LIP_SLOPE, 0);
  vec2 slope = mix(mark.inward * BARE_SLOPE, cut.slope + (grain.waviness + grain.tooth) * PAINT_SLOPE, cover);
  vec3 inside = at.face.frame * normalize(vec3(slope, 1));
  surface.normal = normalize(mix(surface.normal + lipTilt, inside, inCut));
  surface.coatNormal = normalize(mix(surface.coatNormal + lipTilt, inside, inCut));
  surface.roughness = max(surface.roughness, LIP_ROUGHNESS * lip);
  drFrost(surface, WALL_FROST * lip * lip);
  float fromCorner = (inPaint + edge) / CORNER_WIDTH;
  surface.cavity = mix(surface.cavity, mix(CORNER_LIGHT, FLOOR_LIGHT, smoothstep(-.6, 1., fromCorner)), cover * isCut);
  surface.engraving = inCut;
  surface.engravingPoint = vec3(at.onFace + travel * cut.depth, cut.depth);

  float dirt = age * drSaturate(.2 + .3 * grain.mottle + grain.pit + .8 * drFalloff(0., .025, inPaint));
  vec4 ink = drInkAt(at.face.index, at.onFace, at.footprint);
  float betweenFlakes = ink.a * drSaturate(.3 + .6 * grain.dust + .25 * grain.speckle);
  vec3 paint = ink.rgb * mix(vec3(1), DIRT, .7 * dirt) * (1. - betweenFlakes);
  float roughness = ink.a > 0. ? GOLD_ROUGHNESS : mark.isPip ? PIP_ROUGHNESS : PAINT_ROUGHNESS;

  surface.emission = mix(surface.emission, drInkEmission(at.face, at.onFace, surface.albedo), cover);
  surface.albedo = mix(surface.albedo, paint, cover);
  surface.roughness = mix(surface.roughness, roughness + .25 * dirt, cover);
  surface.metalness = mix(surface.metalness, ink.a, cover);
  surface.f0 = mix(surface.f0, PAINT_F0, cover);
  surface.wrap *= 1. - cover;
  surface.transmission *= 1. - cover;
  surface.translucency *= 1. - cover;
  surface.haze *= 1. - cover;
  surface.glitter *= 1. - cover;
  surface.coat *= 1. - cover;
}
