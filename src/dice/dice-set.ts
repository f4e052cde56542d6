import type { DieType } from './solid.ts';

export interface PhysicalMaterial {
  /** Grams per cubic centimetre. */
  density?: number;
  friction?: number;
  restitution?: number;
}

/** The dice of a loaded package, which take the place of the built-in ones. */
export interface DiceSet {
  /** The package's id, for `brass:1d20`. */
  id?: string;
  /** The scene's own dice, by their names in lower case. */
  custom?: ReadonlyMap<string, DieType>;
  /** Every label on the package's dice. */
  labels?: string[];
  /** Pairs of symbols that cancel one for one, as `nameKey`s. */
  cancel?: string[][];
  find(dieId: string): DieType | undefined;
  /** What each die is made of, where that is not the usual plastic. */
  specs?: ReadonlyMap<DieType, PhysicalMaterial>;
}
