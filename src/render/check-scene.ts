import { decide } from '../direct/action/decide.ts';
import { decideParty } from '../direct/seats/party.ts';
import { type Key, rewrite } from '../scene/read/shape.ts';
import type { Scene } from '../scene/schema/scene.ts';
import { actionOptions } from './prepare.ts';

const PICTURE_KEYS = ['image', 'picture', 'photo'];
const REGULAR = 400;

/** The refusals that need no throw: of the roll, its results and timing, and the fonts and pictures that the scene names. */
export async function checkScene(scene: Scene): Promise<void> {
  if (scene.seat) decideParty(scene, scene.seat, actionOptions(scene).diceSet);
  else if (scene.roll !== '') decide(scene, actionOptions(scene));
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
