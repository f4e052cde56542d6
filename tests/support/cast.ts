import { blurRadius, project } from '../../src/core/camera.ts';
import { apply } from '../../src/core/matrix.ts';
import { toWorld } from '../../src/core/pose.ts';
import { touches } from '../../src/core/rect.ts';
import { add } from '../../src/core/vector.ts';
import { sceneSchema } from '../../src/scene/schema/scene.ts';
import { indexInParams } from '../../src/stage/alive/rig.ts';
import { compiledFilm } from './compile.ts';

export const living = (type, keys = {}) => ({ type, alive: true, ...keys });
export const NOTE = { type: 'sticky-note', name: 'note' };

export function rigValue(params, name, count = 1) {
  const values = params.slice(indexInParams(name), indexInParams(name) + count);
  return count === 1 ? values[0] : values;
}

export async function castFilm(props, keys = {}) {
  const scene = { seed: 'a', ...keys, film: { nudge: 0, ...keys.film }, stage: { bare: true, ...keys.stage, props } };
  const { film, warnings } = await compiledFilm(sceneSchema.parse(scene));
  return { film, warnings, at: (time) => film.setups[film.drawings[Math.round(time * 12)].setup] };
}

/** The faces that are in a drawing, from the rigs' own parameters, in pixels. A bend is left out. */
export function facesIn(film, drawing) {
  const { camera, poses, params } = film.setups[film.drawings[drawing].setup];
  return film.movers.flatMap(({ shader }, i) => {
    if (shader.contract !== 'alive') return [];
    const body = rigValue(params[i], 'BODY', 12);
    const eyes = toWorld(poses[i], add(body.slice(0, 3), apply(body.slice(3), rigValue(params[i], 'FACE', 3))));
    const [x, y, depth] = project(camera, film, eyes);
    const eye = (rigValue(params[i], 'UNIT') * film.height) / 2 / Math.tan((camera.fov * Math.PI) / 360) / depth;
    if (depth < 1 || x < 0 || x > film.width || y < 0 || y > film.height) return [];
    return {
      box: { x: x - eye, y: y - eye / 2, width: 2 * eye, height: 1.5 * eye },
      eye,
      blur: blurRadius(camera, film, depth),
    };
  });
}

/** What is wrong with a cut film's faces. Its first shot and its last are the characters' own. */
export function faultsOfCut(film) {
  const { shots } = film.report;
  const faults = film.drawings.flatMap((_, drawing) => {
    const time = (drawing * film.hold) / film.fps + 1e-4;
    const faces = facesIn(film, drawing);
    const texts = film.overlays.filter(({ from, to }) => from <= time && time < to);
    const isCovered = ({ box: face }) =>
      texts.some(({ box: [x, y, width, height] }) => touches(face, { x, y, width, height }));
    const isTheirs = time < shots[0].end || time > shots.at(-1).start;
    return [
      faces.some(isCovered) && `text over a face in shot ${shots.findLastIndex(({ start }) => start <= time)}`,
      isTheirs && faces.length === 0 && 'no face',
      isTheirs && !faces.some(({ blur, eye }) => blur < Math.max(3, 0.045 * eye)) && 'blurred eyes',
    ];
  });
  return [...new Set(faults.filter(Boolean))];
}
