import type { Effect } from '../../core/effect.ts';
import type { OutcomeReport } from '../../core/report.ts';
import { marginOf } from '../../core/target.ts';
import type { Facts } from '../results/facts.ts';
import { choiceAt } from './choices.ts';
import { type Aim, type Condition, extremeIn, holds } from './condition.ts';

/** What a result means. Its text may still hold placeholders. */
export interface Outcome extends OutcomeReport {
  effect?: Effect;
  /** Whether the total meets the target, if there is one. */
  succeeds?: boolean;
  /** The index of the choice that won, if there are choices. */
  choice?: number;
  /** The index of the rule that gave it, in its round's `stakes.rules`. */
  rule?: number;
  /** Whether it ends the story. */
  stop?: boolean;
}

/** One `[[outcome]]`. With no condition it always matches. */
export interface Rule {
  condition?: Condition;
  text: string;
  effect?: Effect | 'none';
  /** The file that replaces the effect's sound. */
  sound?: string;
  stop?: boolean;
  /** Where the scene has it: `outcome.0`, or `round.1.outcome.0`. */
  key: string;
}

/** What a result is judged by. */
export interface Stakes extends Aim {
  rules: Rule[];
}

export const VERDICTS = { critical: 'Natural 20', success: 'Success', failure: 'Failure', fumble: 'Natural 1' };

/** As the odds name them where `cs` and `cf` decide, since the face need not be a 20 or a 1. */
const RANGE_VERDICTS = { critical: 'Critical', fumble: 'Fumble' };

const PAY_OFFS = { critical: 'triumph', fumble: 'disaster' } as const;

export const hasStakes = ({ target, choices, rules }: Stakes): boolean =>
  target !== undefined || choices !== undefined || rules.length > 0;

function builtInOutcome(stakes: Stakes, facts: Facts): Outcome | undefined {
  const { target, choices } = stakes;
  const { total } = facts;
  if (choices) {
    const choice = choiceAt(choices, total);
    return { kind: 'choice', text: choices.names[choice], choice };
  }
  if (target === undefined) return undefined;
  const succeeds = marginOf(target, total) >= 0;
  const extreme = extremeIn(facts, stakes);
  const kind = extreme ?? (succeeds ? 'success' : 'failure');
  const text = extreme && facts.extreme?.isMarked ? RANGE_VERDICTS[extreme] : VERDICTS[kind];
  return { kind, text, succeeds, ...(extreme && { effect: PAY_OFFS[extreme] }) };
}

/** The first rule that matches, or else the built-in outcome, if there is one. */
export function outcomeOf(stakes: Stakes, facts: Facts): Outcome | undefined {
  const builtIn = builtInOutcome(stakes, facts);
  const rule = stakes.rules.findIndex(({ condition }) => !condition || holds(condition, facts, stakes));
  if (rule < 0) return builtIn;
  const { condition, text, effect, stop } = stakes.rules[rule];
  // A fumble whose total still meets the target must not give a rule for success the `disaster` effect.
  const contradicts = condition?.of === (builtIn?.kind === 'fumble' ? 'success' : 'failure');
  // With no target, a roll has a critical or a fumble only where a rule asks for one.
  const asked = condition?.of === 'critical' || condition?.of === 'fumble' ? PAY_OFFS[condition.of] : undefined;
  const usual = contradicts ? undefined : (builtIn?.effect ?? asked);
  return { ...builtIn, kind: 'custom', text, rule, stop, effect: effect === 'none' ? undefined : (effect ?? usual) };
}
