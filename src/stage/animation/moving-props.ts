import type { FilmObject, Setup } from '../../core/film.ts';
import { boxAround, ORIGIN, type Pose } from '../../core/pose.ts';
import { distance } from '../../core/vector.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Moment } from '../../scene/schema/script.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import type { FilmAssets } from '../film-assets.ts';
import { ownPieces } from '../props/own-props.ts';
import { cornersOf, type Piece, transformPiece } from '../props/piece.ts';
import { animateProp, isAnimated } from './animate-prop.ts';
import type { Actor } from './landings.ts';
import { hidingWarnings } from './occluders.ts';
import { poseAtRelease } from './prop-motion.ts';
import { solidsOf } from './solids.ts';

/** The scene's own props: those that stand still, and those that move. */
export interface OwnProps {
  standing: Piece[];
  movers: FilmObject[];
  /** The movers' part of each drawing's setup. */
  drawings: Required<Pick<Setup, 'poses' | 'params' | 'textures' | 'bulbs'>>[];
  /** Each moving prop in its own frame, and its pose in each drawing. */
  moving: { pieces: Piece[]; poses: Pose[] }[];
  /** All of them, for the sound of their landings. */
  actors: Actor[];
  warnings: string[];
}

export async function animateOwnProps(
  scene: Scene,
  style: Style,
  action: Action,
  script: { cues: Cue[]; moments: Moment[] },
  assets: FilmAssets,
): Promise<OwnProps> {
  const drawings: OwnProps['drawings'] = action.drawings.map(() => ({
    poses: [],
    params: [],
    textures: [],
    bulbs: [],
  }));
  const ownProps: OwnProps = { standing: [], movers: [], drawings, moving: [], actors: [], warnings: [] };
  for (const [index, prop] of scene.stage.props.entries()) {
    const pieces = ownPieces(scene, style, index, ORIGIN);
    const solids = solidsOf(prop, style);
    const { min, max } = boxAround(pieces.flatMap(cornersOf));
    const body = { solids, surface: prop.surface ?? solids[0]?.surface ?? 'plastic', size: distance(min, max) };
    if (!isAnimated(prop, script.cues)) {
      ownProps.standing.push(...ownPieces(scene, style, index));
      ownProps.actors.push({ ...body, poses: [poseAtRelease(prop, index, scene, style)], hopping: [], touchdowns: [] });
      continue;
    }
    const { params, bounds, warnings, ...motion } = animateProp(scene, index, action, script.cues, solids);
    const { poses } = motion;
    ownProps.actors.push({ ...body, ...motion });
    ownProps.moving.push({ pieces, poses });
    ownProps.warnings.push(...warnings);
    for (const piece of pieces) {
      const { pose: _pose, bulbs: _bulbs, ...object } = await assets.prop(piece, script.moments[0]);
      const paramsAt = (i: number): number[] => [...(prop.glsl ? [] : object.params), ...params[i]];
      ownProps.movers.push({ ...object, bounds: bounds ?? object.bounds, params: paramsAt(0) });
      for (const [i, pose] of poses.entries()) {
        const placed = transformPiece(piece, pose).prop;
        drawings[i].poses.push(placed.pose);
        drawings[i].params.push(params[i].length > 0 ? paramsAt(i) : null);
        drawings[i].textures.push(piece.authored ? (await assets.prop(piece, script.moments[i])).textures : null);
        drawings[i].bulbs.push(...placed.bulbs);
      }
    }
  }
  ownProps.warnings.push(...hidingWarnings(scene, style, action, ownProps.actors));
  return ownProps;
}
