import { InputError } from '../../core/errors.ts';
import type { DieBody, FilmObject, Texture } from '../../core/film.ts';
import { stream } from '../../core/random.ts';
import { packageOrder } from '../../dice/package-order.ts';
import type { DieType } from '../../dice/solid.ts';
import type { FaceArt } from '../../lettering/face-art.ts';
import type { PackageDie } from '../../scene/packages/package.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { ActionDie } from '../action/action.ts';
import type { Resources } from '../resources.ts';
import { hakoObject } from './hako.ts';
import { dieObject } from './object.ts';
import { lookOf, packageObject } from './package-die.ts';

export interface DressedDice {
  movers: FilmObject[];
  bodies: DieBody[];
  textures: Record<string, Texture>;
  liveTexture?: string;
}

/** Gives each die its material and lettering. Dice that are lettered alike share one atlas. */
export async function dressDice(
  scene: Scene,
  dice: ActionDie[],
  resources: Resources,
  specs?: ReadonlyMap<DieType, PackageDie>,
): Promise<DressedDice> {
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
  const arts = new Map<PackageDie, FaceArt>();
  async function artOf(spec: PackageDie, { solid }: DieType): Promise<FaceArt | undefined> {
    if (spec.texture && !arts.has(spec)) {
      arts.set(spec, await resources.loadFaceArt(spec.texture, packageOrder(solid, spec.faces.length)));
    }
    return arts.get(spec);
  }

  for (const die of dice) {
    if (die.type.id === 'dh') {
      dressed.movers.push(hakoObject(die, scene.dice));
      dressed.bodies.push({ size: 2 * die.type.solid.circumradius * die.size, material: 'plastic' });
      continue;
    }
    const settings = die.color ? { ...scene.dice, color: die.color } : scene.dice;
    const { look, finish } = lookOf(
      settings,
      resources.look,
      die.color && die.pair ? { ...die, pair: 0 } : die,
      specs?.get(die.type),
    );
    const { image, numerals } = look;
    const art = finish && (await artOf(finish, die.type));
    // A face's picture takes the place of its label.
    const type = { ...die.type, marks: die.type.marks.map((marks, face) => (art?.painted[face] ? [] : marks)) };
    const atlas = look.pips
      ? null
      : await texture([type.marks, numerals], () => resources.numeralAtlas(type, numerals));
    let picture = image ? await texture(image, () => resources.loadPicture(image, 'dice.image')) : null;
    if (look.live) {
      if (!scene.over)
        throw new InputError('The material "clip" shows over.clip. Set that to a video.', 'dice.material');
      dressed.liveTexture = picture = 'clip';
    }
    if (art) picture = await texture(['art', type.id], () => art.texture);
    const object = dieObject(die, look, [atlas, picture], random);
    dressed.movers.push(finish ? packageObject(object, finish, look, art !== undefined) : object);
    dressed.bodies.push({ size: 2 * die.type.solid.circumradius * die.size, material: look.material });
  }
  return dressed;
}
