import type { Action } from './action.ts';

/** A die as a person reads it: a d100's or a d66's two solids are one. */
export interface Reading {
  value: number;
  /** The name of its face, if that is not a number. */
  symbol?: string;
  kept: boolean;
  /** The mean value of its faces. */
  mean: number;
}

export function readingsOf({
  report,
  dice,
}: {
  report: Pick<Action['report'], 'dice'>;
  dice: Action['dice'];
}): Reading[] {
  const meanOf = (die: number): number =>
    dice[die].type.sides.reduce((sum, { value }) => sum + value, 0) / dice[die].type.sides.length;
  return report.dice.flatMap(({ value, label, kept }, die) => {
    const { pair, type } = dice[die];
    const symbol = type.sides.find((side) => side.label === label)?.symbol;
    if (pair === undefined) return { value, symbol, kept, mean: meanOf(die) };
    const solids = [...report.dice.keys()].filter(
      (other) => dice[other].pair === pair && report.dice[other].throw === report.dice[die].throw,
    );
    if (solids[0] !== die) return [];
    const sumOf = (part: (solid: number) => number): number => solids.reduce((sum, solid) => sum + part(solid), 0);
    return { value: sumOf((solid) => report.dice[solid].value) || 10 ** solids.length, kept, mean: sumOf(meanOf) };
  });
}
