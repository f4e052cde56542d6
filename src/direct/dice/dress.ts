import type { DieBody, FilmObject, Texture } from '../../core/film.ts';
import { stream } from '../../core/random.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { ActionDie } from '../action/action.ts';
import type { Resources } from '../resources.ts';
import { dieLook } from './look.ts';
import { dieObject } from './object.ts';

export interface DressedDice {
  movers: FilmObject[];
  bodies: DieBody[];
  textures: Record<string, Texture>;
}

/** Gives each die its material and lettering. Dice that are lettered alike share one atlas. */
export async function dressDice(scene: Scene, dice: ActionDie[], resources: Resources): Promise<DressedDice> {
  const dressed: DressedDice = { movers: [], bodies: [], textures: {} };
  const names = new Map<string, string>();
  async function texture(content: unknown, make: () => Texture | Promise<Texture>): Promise<string> {
    const key = JSON.stringify(content);
    const name = names.get(key) ?? `dice-${names.size}`;
    names.set(key, name);
    dressed.textures[name] ??= await make();
    return name;
  }

  const random = stream(scene.seed, 'patterns');
  for (const die of dice) {
    const { image, numerals, ...look } = dieLook(scene.dice, resources.look, die.type.id, die.pair);
    const atlas = look.pips
      ? null
      : await texture([die.type.marks, numerals], () => resources.numeralAtlas(die.type, numerals));
    const picture = image ? await texture(image, () => resources.loadPicture(image, 'dice.image')) : null;
    dressed.movers.push(dieObject(die, { ...look, numerals }, [atlas, picture], random));
    dressed.bodies.push({ size: 2 * die.type.solid.circumradius * die.size, material: look.material });
  }
  return dressed;
}
