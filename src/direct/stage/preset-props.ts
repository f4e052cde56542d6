import { compose, rotate } from '../../core/pose.ts';
import { normalize, scale, subtract, type Vec3 } from '../../core/vector.ts';
import type { Placing, Style } from '../../scene/style.ts';
import type { Shot } from '../action/shot.ts';
import { type Anchors, anchorsFor } from './anchors.ts';
import { buildProp, nthSeed } from './build-prop.ts';
import { Clearance } from './clearance.ts';
import { type Piece, shifted, turned } from './piece.ts';

/** A stage's props, composed for this shot. Each gives way to the dice, to `standing` and to those before it. */
export function presetProps(placings: Placing[], style: Style, shot: Shot, standing: Piece[]): Piece[] {
  const anchors = anchorsFor(shot);
  const clearance = new Clearance(shot);
  clearance.take(standing.flatMap((piece) => piece.colliders));
  return placings.flatMap((placing, i) => {
    if (anchors.width < placing.min_width) return [];
    const built = build(placing, style, anchors, nthSeed(i));
    if (!placing.aside) return built;
    const way = rotate(anchors.heading, normalize([placing.aside[0], 0, placing.aside[1]]));
    // A string of lights drapes over other props, so it gives way only to the dice.
    const loose = placing.through !== undefined;
    const move = clearance.moveAside(
      built.flatMap((piece) => piece.colliders),
      way,
      loose,
    );
    const pieces = built.map((piece) => shifted(piece, move));
    if (!loose) clearance.take(pieces.flatMap((piece) => piece.colliders));
    return pieces;
  });
}

function build(placing: Placing, style: Style, anchors: Anchors, seed: number): Piece[] {
  const { type, color, text, frame, wide, grip, at = [0, 0, 0] } = placing;
  const rotation = compose(anchors.heading, turned(placing.turn));
  const anchor: Vec3 = frame ? anchors.point(anchors.forAspect(frame, wide ?? frame), 0) : rotate(anchors.heading, at);
  const position = subtract(anchor, rotate(rotation, scale([grip[0], 0, grip[1]], placing.scale)));
  const through = placing.through?.map(([u, v, height]) => anchors.point([u, v], height));
  const pose = { position, rotation };
  return buildProp(style, { type, pose, scale: placing.scale, color, text, through, key: 'stage.preset', seed });
}
