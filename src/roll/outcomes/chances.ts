import type { OutcomeReport } from '../../core/report.ts';
import type { Roll } from '../notation/syntax.ts';
import { casesOf } from './cases.ts';
import { type Outcome, outcomeOf, type Stakes, VERDICTS } from './outcome.ts';

export interface OutcomeChance extends OutcomeReport {
  probability: number;
}

/** Rounding error would otherwise print a half as 0.49999999999999994. */
export const tidyChance = (probability: number): number => Number(probability.toPrecision(10));

/** Adds up the chances of a roll's outcomes. */
export class OutcomeTally {
  private readonly byPlace = new Map<number, OutcomeChance>();

  constructor(private readonly stakes: Stakes) {}

  add(outcome: Outcome | undefined, probability: number): void {
    if (!outcome) return;
    const { kind, text, rule, choice } = outcome;
    const place = rule ?? this.stakes.rules.length + (choice ?? Object.keys(VERDICTS).indexOf(kind));
    this.byPlace.set(place, { kind, text, probability: probability + (this.byPlace.get(place)?.probability ?? 0) });
  }

  /** Each outcome that can occur: the scene's own in their order, then the built-in ones. */
  get chances(): OutcomeChance[] {
    return [...this.byPlace]
      .sort(([a], [b]) => a - b)
      .map(([, chance]) => ({ ...chance, probability: tidyChance(chance.probability) }));
  }
}

export function outcomeChances(roll: Roll, stakes: Stakes): { outcomes: OutcomeChance[]; outcomesExact: boolean } {
  const { cases, exact } = casesOf(roll, stakes);
  const tally = new OutcomeTally(stakes);
  for (const { facts, probability } of cases) tally.add(outcomeOf(stakes, facts), probability);
  return { outcomes: tally.chances, outcomesExact: exact };
}
