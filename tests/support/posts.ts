import { safeZone } from '../../src/camera/safe-zone.ts';
import { planScene } from '../../src/compile/plan.ts';
import { project } from '../../src/core/camera.ts';
import { toWorld } from '../../src/core/pose.ts';
import { sourceFromData } from '../../src/scene/read/source.ts';
import { validate } from '../../src/scene/read/validate.ts';

export const sceneWith = (keys) => validate(sourceFromData({ seed: 'post', ...keys }, 'post')).scene;

/** A scene's rounds, decided and not thrown. */
export const roundsWith = async (keys) => (await planScene(sceneWith(keys))).story.played;

const overlap = ([x, y, width, height], [u, v, across, down]) =>
  x < u + across && u < x + width && y < v + down && v < y + height;

/** Points all over a die, drawn in a little to allow for its rounded corners. */
function pointsOf({ hull }, pose) {
  const halves = hull.flatMap((a) => hull.map((b) => a.map((along, axis) => 0.44 * (along + b[axis]))));
  return halves.map((point) => toWorld(pose, point));
}

/** What is wrong with where a film's text lies, worked out from its report and its dice alone. */
export function textFaults(scene, film, overlays = film.overlays): string[] {
  const safe = safeZone(scene);
  const faults = [];
  for (const [i, one] of overlays.entries()) {
    const { box, from, to, text = one.image } = one;
    const [x, y, width, height] = box;
    const margins = [x - safe.x, y - safe.y, safe.x + safe.width - x - width, safe.y + safe.height - y - height];
    if (Math.min(...margins) < -1.5) faults.push(`"${text}" is outside the safe zone`);
    const other = overlays.slice(0, i).find((two) => two.from < to && from < two.to && overlap(two.box, box));
    if (other) faults.push(`"${text}" covers "${other.text}"`);
    const setups = film.drawings.flatMap(({ setup }, at) => {
      const time = (at * film.hold) / film.fps + 1e-4;
      return time >= from && time < to ? setup : [];
    });
    const covers = [...new Set(setups)].some((at) => {
      const { camera, poses } = film.setups[at];
      const points = film.dice.flatMap((_, die) => (poses[die] ? pointsOf(film.movers[die], poses[die]) : []));
      return points.some((point) => overlap([...project(camera, film, point).slice(0, 2), 0, 0], box));
    });
    if (covers) faults.push(`"${text}" covers a die`);
  }
  return faults;
}

export const textsAt = ({ overlays }, time) =>
  overlays.filter(({ from, to }) => from <= time && time < to).map(({ text, image }) => text ?? image);
