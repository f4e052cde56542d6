import type { FilmObject, Prop, Setup } from '../../core/film.ts';
import { boxAround, carried, ORIGIN, type Pose } from '../../core/pose.ts';
import { distance } from '../../core/vector.ts';
import type { Cue } from '../../scene/schema/motion.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Moment } from '../../scene/schema/script.ts';
import type { Style } from '../../scene/style.ts';
import type { Action } from '../../throw/action.ts';
import { performCast } from '../alive/perform.ts';
import { withElbowRoom, withRig, wornParams } from '../alive/puppet.ts';
import type { FilmAssets } from '../film-assets.ts';
import { ownPieces } from '../props/own-props.ts';
import { cornersOf, type Piece, transformPiece } from '../props/piece.ts';
import { animateProps } from './animate-prop.ts';
import type { Actor } from './landings.ts';
import { hidingWarnings } from './occluders.ts';
import { paramsOf, poseAtRelease } from './prop-motion.ts';
import { solidsOf } from './solids.ts';
import { writingOf } from './writing.ts';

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
  const motions = animateProps(scene, style, action, script.cues);
  const performances = performCast(scene, style, action, script.cues, motions);
  for (const [index, prop] of scene.stage.props.entries()) {
    const pieces = ownPieces(scene, style, index, ORIGIN);
    const solids = solidsOf(prop, style);
    const { min, max } = boxAround(pieces.flatMap(cornersOf));
    const body = { solids, surface: prop.surface ?? solids[0]?.surface ?? 'plastic', size: distance(min, max) };
    const motion = motions[index];
    if (!motion) {
      ownProps.standing.push(...ownPieces(scene, style, index));
      ownProps.actors.push({ ...body, poses: [poseAtRelease(prop, index, scene, style)], hopping: [], touchdowns: [] });
      continue;
    }
    const { poses, hopping, touchdowns, tweens } = motion;
    const performance = performances.get(index);
    const texts = writingOf(prop.text, action);
    ownProps.actors.push({ ...body, poses, hopping, touchdowns });
    ownProps.moving.push({ pieces: performance ? withElbowRoom(pieces, performance) : pieces, poses });
    ownProps.warnings.push(...motion.warnings, ...(performance?.warnings ?? []));
    for (const [at, piece] of pieces.entries()) {
      const wearer = at === 0 ? performance : undefined;
      const isWritten = texts && piece.print?.text === prop.text;
      const assetsAt = (i: number): Promise<Prop> =>
        assets.prop(
          { ...piece, print: piece.print && { ...piece.print, ...(isWritten && { text: texts[i] }) } },
          script.moments[i],
        );
      const { pose: _pose, bulbs: _bulbs, ...object } = await assetsAt(0);
      const paramsAt = (i: number): number[] | null => {
        const keyed = prop.glsl ? paramsOf(tweens[i]) : [];
        if (wearer) return wornParams(wearer, prop.glsl ? keyed : object.params, i);
        return keyed.length > 0 ? keyed : null;
      };
      ownProps.movers.push({ ...(wearer ? withRig(object, wearer) : object), params: paramsAt(0) ?? object.params });
      for (const [i, pose] of poses.entries()) {
        const placed = transformPiece(piece, performance ? carried(pose, performance.postures[i].carry) : pose).prop;
        // The rig poses its body itself.
        drawings[i].poses.push(wearer ? pose : placed.pose);
        drawings[i].params.push(paramsAt(i));
        drawings[i].textures.push(piece.authored || isWritten ? (await assetsAt(i)).textures : null);
        drawings[i].bulbs.push(...placed.bulbs);
      }
    }
  }
  ownProps.warnings.push(...hidingWarnings(scene, style, action, ownProps.actors));
  return ownProps;
}
