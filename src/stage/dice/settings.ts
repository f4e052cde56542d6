import { InputError } from '../../core/errors.ts';
import type { Die } from '../../dice/die.ts';
import type { DieType } from '../../dice/solid.ts';
import { countOn, isFaceNamed, nameKey, withFaces } from '../../dice/symbols.ts';
import type { Look } from '../../scene/look.ts';
import { type DieSettings, labelTables, overridesFor, settingsOf } from '../../scene/own-dice.ts';
import type { PackageDie } from '../../scene/packages/package.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { type DieLook, defaultWear, dieLook } from './look.ts';
import { lookOf } from './package-die.ts';
import { termLooks } from './term-looks.ts';

type Specs = ReadonlyMap<DieType, PackageDie>;

/** All that decides how one die is drawn. */
export interface DieDesign {
  /** With the scene's art on its sides. */
  type: DieType;
  look: DieLook;
  /** Its entry in a package, if it is drawn as that says. */
  finish?: PackageDie;
}

export const settingsFor = (dice: Scene['dice'], { type, pair, label }: Die): Scene['dice'] & DieSettings =>
  settingsOf(dice, type, pair !== undefined, label);

/** A custom die with no label is labelled with its own name. */
const termOf = ({ label, type }: Die): string | undefined => label ?? (type.isCustom ? type.id : undefined);

/** The design of each die; none for a Hako die. A colour of the scene's, a seat's or a package's overrides a label's. */
export function designsOf(scene: Scene, dice: Die[], designs: Look, specs?: Specs): (DieDesign | undefined)[] {
  const ownSettings = (die: Die) => settingsFor(die.color ? { ...scene.dice, color: die.color } : scene.dice, die);
  const colorOf = (die: Die): string | undefined => ownSettings(die).color ?? specs?.get(die.type)?.color;
  const solids = dice.filter(({ type }) => type.id !== 'dh');
  const takesLabelColor = (die: Die): boolean => termOf(die) !== undefined && colorOf(die) === undefined;
  const looks = termLooks(
    solids.filter(takesLabelColor).flatMap((die) => termOf(die) ?? []),
    solids.flatMap((die) =>
      takesLabelColor(die) ? [] : (colorOf(die) ?? dieLook(ownSettings(die), designs, die.type.id, die.pair).color),
    ),
  );

  return dice.map((die) => {
    if (die.type.id === 'dh') return undefined;
    const spec = specs?.get(die.type);
    const own = ownSettings(die);
    const term = takesLabelColor(die) ? looks.get(nameKey(termOf(die) ?? '')) : undefined;
    const hasMaterial = Boolean(own.material ?? own.image ?? spec);
    const defaults = die.type.isCustom && !hasMaterial ? ({ material: 'plastic' } as const) : {};
    const settings = {
      wear: defaultWear(scene),
      ...defaults,
      ...(term && (hasMaterial ? { color: term.color } : term)),
      ...own,
    };
    // A seat's pairs all have its colour, and so has the first pair of a label.
    const isFirst =
      die.label !== undefined &&
      dice.find((one) => one.label === die.label && one.pair !== undefined)?.pair === die.pair;
    const keepsOwnColor =
      die.color !== undefined ||
      (isFirst && (term ?? labelTables(scene.dice, die.label).some(([, { color }]) => color)));
    const colored = keepsOwnColor && die.pair ? { ...die, pair: 0 } : die;
    return { ...lookOf(settings, designs, colored, spec), type: withFaces(die.type, settings.faces) };
  });
}

/** Refuses an entry of `faces` that names no face of the dice that it applies to. */
export function requireFaces({ dice: settings }: Scene, dice: Die[]): void {
  const check = (key: string, table: DieSettings | undefined, appliesTo: (die: Die) => boolean): void => {
    const types = dice.filter(appliesTo).map(({ type }) => type);
    const sides = types.flatMap((type) => type.sides).sort((a, b) => a.value - b.value);
    const unknown = Object.keys(table?.faces ?? {}).find(
      (face) => !sides.some((side) => isFaceNamed(side, face) || countOn(side, nameKey(face)) > 0),
    );
    if (unknown === undefined || types.length === 0) return;
    const faces = [...new Set(sides.map(({ symbol, value }) => symbol ?? value))].join(', ');
    throw new InputError(
      `${key}.faces names ${unknown}, and a ${types[0].id} has ${faces}. Use one of those.`,
      `${key}.faces`,
    );
  };
  for (const [name, table] of Object.entries(settings).filter(([key]) => /^d(\d+|f)$/.test(key))) {
    check(
      `dice.${name}`,
      table as DieSettings,
      ({ type, pair }) => overridesFor(settings, type.id, pair !== undefined) === table,
    );
  }
  for (const [name, table] of Object.entries(settings.label ?? {})) {
    check(`dice.label.${name}`, table, ({ label }) => label !== undefined && nameKey(label) === nameKey(name));
  }
}

/** A warning for each [dice.label] table whose label is on no term of the roll. */
export const labelWarnings = ({ dice: settings }: Scene, dice: Die[]): string[] =>
  Object.keys(settings.label ?? {})
    .filter((name) => !dice.some(({ label }) => label !== undefined && nameKey(label) === nameKey(name)))
    .map(
      (name) => `[dice.label.${name}] is not used: no dice have that label. Write it after them, as in 1d12[${name}].`,
    );
