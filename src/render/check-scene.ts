import { parseRoll } from '../dice/notation/parse.ts';
import { resolveRoll } from '../dice/results/resolve.ts';
import { kitOf } from '../direct/kit.ts';
import { loadPackages } from '../scene/packages/load.ts';
import { type Key, rewrite } from '../scene/read/shape.ts';
import type { Scene } from '../scene/schema/scene.ts';

const PICTURE_KEYS = ['image', 'picture', 'photo'];
const REGULAR = 400;

/** The refusals that need no throw: of the roll, its forced results, and the fonts and pictures that the scene names. */
export async function checkScene(scene: Scene): Promise<void> {
  resolveRoll(parseRoll(scene.roll, kitOf(loadPackages(scene)).diceSet), scene);
  const fonts: [string, Key][] = [];
  const pictures: [string, Key][] = [];
  rewrite(scene, [], (value, shape, key) => {
    if (typeof value === 'string' && shape.font) fonts.push([value, key]);
    if (typeof value === 'string' && shape.path && PICTURE_KEYS.includes(String(key.at(-1))))
      pictures.push([value, key]);
    return value;
  });
  for (const [name, key] of fonts) (await import('../lettering/fonts.ts')).openFont(name, REGULAR, key.join('.'));
  for (const [path, key] of pictures)
    await (await import('../lettering/picture.ts')).decodePicture(path, key.join('.'));
}
