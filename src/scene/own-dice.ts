import { InputError } from '../core/errors.ts';
import { customDie } from '../dice/custom.ts';
import type { DieType } from '../dice/solid.ts';
import { nameKey, symbolsOf } from '../dice/symbols.ts';
import { dieType, longD4 } from '../dice/types.ts';
import { CUSTOM_SHAPES } from './schema/dice.ts';
import type { Scene } from './schema/scene.ts';

type Dice = Scene['dice'];

/** The keys that a scene may set for a group of dice. */
export type DieSettings = NonNullable<Dice['label']>[string];

/** A custom die's name must not read as a built-in die's. */
const CUSTOM_NAME = /^(?!d(\d|[cfh]$))[a-z][\w-]*$/i;

/** The dice of [dice.custom], by their names in lower case. */
export function customDice({ custom = {}, d4_shape: defaultD4 }: Dice): Map<string, DieType> {
  const dice = new Map<string, DieType>();
  const everyFace = Object.values(custom).flatMap(({ faces }) => faces);
  for (const [name, { shape, faces, d4_shape = defaultD4 }] of Object.entries(custom)) {
    const key = `dice.custom.${name}`;
    if (!CUSTOM_NAME.test(name) || dice.has(name.toLowerCase())) {
      const remedy = "Use letters, digits, - and _, starting with a letter, and no other die's name.";
      throw new InputError(`"${name}" cannot name a custom die. ${remedy}`, key);
    }
    const count = faces.reduce((sum, face) => sum + face.count, 0);
    const model = CUSTOM_SHAPES.find((one) => one === `d${count}`);
    if (!model || (shape && shape !== model)) {
      const wanted = shape ? `a ${shape} has ${shape.slice(1)}` : `the shapes are ${CUSTOM_SHAPES.join(', ')}`;
      const remedy = 'Change a count, or add { label = "blank" }.';
      throw new InputError(`${key}.faces add up to ${count}, and ${wanted}. ${remedy}`, `${key}.faces`);
    }
    const solid = model === 'd4' && d4_shape === 'long' ? longD4() : dieType(model);
    dice.set(name.toLowerCase(), customDie(name.toLowerCase(), solid, faces, everyFace));
  }
  return dice;
}

/** The pairs of `dice.cancel`, as `nameKey`s. Refuses a symbol that is on no custom die and is no label of a package. */
export function cancellingPairs({ cancel = [] }: Dice, custom: DieType[], labels: string[] = []): string[][] {
  const signs = custom.flatMap(({ sides }) => sides.flatMap(symbolsOf));
  const known = [...new Set([...signs.map(({ symbol }) => symbol), ...labels].map(nameKey))];
  return cancel.map((pair, at) => {
    const key = `dice.cancel.${at}`;
    const unknown = pair.find((symbol) => !known.includes(nameKey(symbol)));
    const remedy =
      known.length > 0 ? `The symbols are ${known.join(', ')}.` : 'Add dice with symbols in [dice.custom].';
    if (unknown !== undefined) throw new InputError(`${key} names "${unknown}", which no die shows. ${remedy}`, key);
    if (nameKey(pair[0]) === nameKey(pair[1]))
      throw new InputError(`${key} has "${pair[0]}" cancel itself. Name two different symbols.`, key);
    return pair.map(nameKey);
  });
}

/** The tables of [dice.label] for a term's label, by their own names. */
export const labelTables = (dice: Dice, label?: string): [name: string, table: DieSettings][] =>
  Object.entries(dice.label ?? {}).filter(([name]) => label !== undefined && nameKey(name) === nameKey(label));

/** The table under [dice] that overrides the keys of this kind of die, if the scene has one. */
export function overridesFor(dice: Dice, id: string, isPaired: boolean): Dice['d6'] {
  if (id === 'dh') return { size_mm: dice.hako.size_mm };
  if (id === 'd6-tens' || (isPaired && id === 'd6')) return dice.d66;
  if (isPaired || id === 'd10-tens') return dice.d100;
  return /^d(\d+|f)$/.test(id) ? dice[id as 'd6'] : undefined;
}

function customSettings({ custom = {} }: Dice, id: string): DieSettings | undefined {
  const table = Object.entries(custom).find(([name]) => name.toLowerCase() === id)?.[1];
  if (!table) return undefined;
  const { shape, faces, ...settings } = table;
  return settings;
}

/** The scene's settings for one die: those for all dice, then for its kind, then for its term's label. */
export function settingsOf(dice: Dice, type: DieType, isPaired: boolean, label?: string): Dice & DieSettings {
  const layers = [
    dice,
    type.isCustom ? customSettings(dice, type.id) : overridesFor(dice, type.id, isPaired),
    ...labelTables(dice, label).map(([, table]) => table),
  ].map((layer) => Object.entries(layer ?? {}).filter(([, value]) => value !== undefined));
  const faces = layers.flat().flatMap(([key, table]) => (key === 'faces' ? Object.entries(table) : []));
  const own = layers.flat().filter(([key]) => !/^d(\d+|f)$/.test(key));
  const kept = type.isCustom ? faces.filter(([key]) => !/^\d+$/.test(key)) : faces;
  return { ...(Object.fromEntries(own) as Dice), faces: Object.fromEntries(kept) };
}
