import type { DiceSet } from '../../dice/dice-set.ts';
import type { Die } from '../../dice/die.ts';
import { packageOrder } from '../../dice/package-order.ts';
import { solidNamed } from '../../dice/shapes.ts';
import type { DieType } from '../../dice/solid.ts';
import { withSymbols } from '../../dice/symbols.ts';
import { dieType, longD4, makeDieType, STANDARD_IDS } from '../../dice/types.ts';
import type { Package, PackageDie } from './package.ts';

export interface PackageDiceSet extends DiceSet {
  specs: ReadonlyMap<DieType, PackageDie>;
}

/** A die is built when a roll first names it, so a package of thousands costs no more than one of seven. */
export function packageDice({ id, dice }: Package): PackageDiceSet {
  const specs = new Map<DieType, PackageDie>();
  function find(dieId: string): DieType | undefined {
    const spec = dice.find((die) => die.id.toLowerCase() === dieId.toLowerCase());
    if (!spec) return undefined;
    const type = [...specs.keys()].find((known) => specs.get(known) === spec) ?? typeOf(spec);
    specs.set(type, spec);
    return type;
  }
  return { id: id.toLowerCase(), find, specs, labels: dice.flatMap(({ labels }) => labels ?? []) };
}

function typeOf({ id, shape, faces, labels, size_mm }: PackageDie): DieType {
  const solid = solidNamed(shape);
  const order = packageOrder(solid, faces.length);
  const onSolid = <T>(list: T[]): T[] => list.map((_, face) => list[order.findIndex((entry) => entry.face === face)]);
  const builtIn = STANDARD_IDS.map(dieType).find((type) => type.solid === solid) ?? longD4();
  const type = makeDieType(id.toLowerCase(), {
    shape,
    sizeMm: size_mm === undefined ? builtIn.sizeMm : size_mm / (2 * solid.circumradius),
    values: onSolid(faces),
    labels: onSolid(labels ?? faces.map((value) => String(value).replace('-', '−'))),
  });
  return withSymbols(type, labels ?? []);
}

/** A warning for each kind of die that the package lacks. */
export function fallbackWarnings(diceSet: DiceSet | undefined, dice: Die[]): string[] {
  if (!diceSet) return [];
  const missing = new Set(dice.flatMap(({ type }) => (type.isCustom || diceSet.find(type.id) ? [] : type.id)));
  return [...missing].map((id) => `The package "${diceSet.id}" has no ${id}, so the built-in one is used.`);
}
