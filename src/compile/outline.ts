import type { FilmOutline, Shader } from '../core/film.ts';
import { ORIGIN } from '../core/pose.ts';
import { loadLook } from '../scene/look.ts';
import { designOf, loadStyle } from '../scene/style.ts';
import { dieShader } from '../stage/dice/object.ts';
import { designsOf } from '../stage/dice/settings.ts';
import { spareDiceOf, spareScene } from '../stage/dice/spare.ts';
import { buildProp } from '../stage/props/build-prop.ts';
import { obstaclePieces } from '../stage/props/obstacle.ts';
import { SPARE_DIE, setOf } from '../stage/props/set.ts';
import { baseGroundOf } from '../stage/table.ts';
import { vesselShader } from '../stage/vessel.ts';
import type { Plan } from './plan.ts';
import { rigOf } from './rig.ts';

const distinct = (shaders: Shader[]): Shader[] => [
  ...new Map(shaders.map((shader) => [JSON.stringify(shader), shader])).values(),
];

/**
 * What the film is likely to hold, known before the throw, so that Chrome can compile while the throw is chosen.
 * A wrong guess costs time, and changes no picture.
 */
export function outlineOf({ scene, packages, dice, vessel }: Plan): FilmOutline {
  const style = loadStyle();
  const look = loadLook();
  const design = designOf(scene, style);
  // A lone die is seen too closely for the props that need a wide shot.
  const set = setOf(scene, style);
  const props = set.props.filter(
    ({ type, spots }) => type !== SPARE_DIE && (dice.length !== 1 || spots.some(({ min_width }) => min_width === 0)),
  );
  const pieces = props.flatMap(({ type }) => buildProp(style, { type, pose: ORIGIN, scale: 1, key: '', seed: 0 }));
  const designs = [
    ...designsOf(scene, dice, look),
    ...designsOf(spareScene(scene), spareDiceOf(scene, set, dice), look),
  ];
  return {
    ground: baseGroundOf(scene, design),
    shaders: distinct([
      ...[...pieces, ...obstaclePieces(scene, style, ORIGIN)].map(({ prop }) => prop.shader),
      ...(vessel ? [vesselShader(vessel)] : []),
      ...designs.flatMap((die) => (die ? dieShader(die, die.look) : [])),
    ]),
    lights: rigOf(scene, packages, { style, look }).lights,
    tone: design.finish.tone,
  };
}
