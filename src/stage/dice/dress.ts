import { linear, luminance } from '../../core/color.ts';
import type { DieAcoustics, FilmObject } from '../../core/film.ts';
import { remembered } from '../../core/memo.ts';
import { stream } from '../../core/random.ts';
import type { Die } from '../../dice/die.ts';
import { packageOrder } from '../../dice/package-order.ts';
import type { DieType } from '../../dice/solid.ts';
import { artsOf, isPictureName, symbolsOf } from '../../dice/symbols.ts';
import type { Emblem } from '../../graphics/faces/emblem.ts';
import type { FaceArt } from '../../graphics/faces/face-art.ts';
import type { Emblems } from '../../graphics/faces/lettering.ts';
import type { PackageDie } from '../../scene/packages/package.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { AssetLoaders } from '../asset-loaders.ts';
import type { FilmAssets } from '../film-assets.ts';
import { hakoObject } from './hako.ts';
import { type DieLook, requirePicture } from './look.ts';
import { dieObject } from './object.ts';
import { packageObject } from './package-die.ts';
import { type DieDesign, designsOf, settingsFor } from './settings.ts';

export interface DressedDice {
  movers: FilmObject[];
  acoustics: DieAcoustics[];
  /** How pale the palest body is, from 0 to 1. */
  paleness: number;
  colors: string[];
  liveTexture?: string;
  /** The picture of each symbol that has one. */
  icons: Map<string, Emblem>;
}

const LIVE_TEXTURE = 'clip';

/** Opaque red has little luminance, and still turns pink under a light that is meant for a dark die. */
function palenessOf({ material, color }: DieLook): number {
  const light = linear(color);
  return Math.max(luminance(light), material === 'plastic' ? 0.7 * Math.max(...light) : 0);
}

/** Gives each die its material and lettering. Dice that are lettered alike share one atlas. */
export async function dressDice(
  scene: Scene,
  dice: Die[],
  loaders: AssetLoaders,
  assets: FilmAssets,
  specs?: ReadonlyMap<DieType, PackageDie>,
): Promise<DressedDice> {
  const dressed: DressedDice = { movers: [], acoustics: [], paleness: 0, colors: [], icons: new Map() };
  const random = stream(scene.seed, 'patterns');
  const arts = new Map<PackageDie, Promise<FaceArt>>();
  const emblems = new Map<string, Promise<Emblem>>();

  function artOf(spec: PackageDie, { solid }: DieType): Promise<FaceArt> | undefined {
    const { texture, faces } = spec;
    return texture
      ? remembered(arts, spec, () => loaders.loadFaceArt(texture, packageOrder(solid, faces.length)))
      : undefined;
  }

  async function emblemsOf({ sides }: DieType): Promise<Emblems> {
    const own = new Map<string, Emblem>();
    for (const { art } of sides.flatMap((side) => [side, ...symbolsOf(side)])) {
      if (art && isPictureName(art))
        own.set(art, await remembered(emblems, art, () => loaders.loadEmblem(art, 'dice')));
    }
    return own;
  }

  /** The distance atlas of a die's engraving, and its colour atlas if its art has colours of its own. */
  async function atlasesOf({ type, look }: DieDesign, printed?: FaceArt): Promise<[string | null, string | null]> {
    // A package's picture takes the place of a face's label, and so do pips.
    const marks = type.marks.map((own, face) =>
      own.filter(({ side }) => type.sides[side].art !== undefined || !(look.pips || printed?.painted[face])),
    );
    if (look.pips && marks.flat().length === 0) return [null, null];
    const engraved = { ...type, marks };
    const own = await emblemsOf(type);
    const content = JSON.stringify([marks, type.sides.map(artsOf), look.numerals]);
    const isColored = [...own.values()].some((emblem) => emblem.isColored);
    return [
      await assets.texture(content, () => loaders.numeralAtlas(engraved, look.numerals, own)),
      isColored ? await assets.texture(`inks ${content}`, () => loaders.inkAtlas(engraved, look.numerals, own)) : null,
    ];
  }

  async function collectIcons(type: DieType, printed?: FaceArt): Promise<void> {
    const own = await emblemsOf(type);
    const signs = type.sides.flatMap((one, side) => symbolsOf(one).map((sign) => ({ ...sign, side })));
    for (const { symbol, art = '', side } of signs) {
      if (dressed.icons.has(symbol)) continue;
      const icon = own.get(art) ?? (type.read === 'face' ? printed?.iconOf(side) : undefined);
      if (icon) dressed.icons.set(symbol, icon);
    }
  }

  async function pictureOf({ image, live }: DieLook): Promise<string | null> {
    if (!live) return image ? assets.picture(image, 'dice.image') : null;
    dressed.liveTexture = LIVE_TEXTURE;
    return LIVE_TEXTURE;
  }

  async function dress(die: Die, design?: DieDesign): Promise<{ object: FilmObject; material: string }> {
    if (!design) {
      dressed.paleness = 1;
      return { object: hakoObject(die, scene), material: 'plastic' };
    }
    requirePicture(scene, settingsFor(scene.dice, die));
    const { type, look, finish } = design;
    dressed.colors.push(look.color);
    // Metal is dark from above, whatever its colour, unless it reflects a light.
    if (look.material !== 'metal') dressed.paleness = Math.max(dressed.paleness, palenessOf(look));
    const art = finish && (await artOf(finish, die.type));
    await collectIcons(type, art);
    const [atlas, inks] = await atlasesOf(design, art);
    const picture = await (art ? assets.texture(art, () => art.texture) : pictureOf(look));
    const object = dieObject({ ...die, type }, look, inks ? [atlas, picture, inks] : [atlas, picture], random);
    return {
      object: finish ? packageObject(object, finish, look, art !== undefined) : object,
      material: look.material,
    };
  }

  const originals = new Map<Die, Awaited<ReturnType<typeof dress>>>();
  const designs = designsOf(scene, dice, loaders.look, specs);
  for (const [index, die] of dice.entries()) {
    // A rerolled die keeps its colour and its offset in the pattern.
    const earlier = die.replaces === undefined ? undefined : originals.get(dice[die.replaces]);
    const { object, material } = earlier ?? (await dress(die, designs[index]));
    originals.set(die, { object, material });
    dressed.movers.push(object);
    dressed.acoustics.push({ size: 2 * die.type.solid.circumradius * die.size, material });
  }
  return dressed;
}
