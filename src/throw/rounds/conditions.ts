import { type Faults, InputError } from '../../core/errors.ts';
import { remembered } from '../../core/memo.ts';
import { type Condition, readCondition, subjectOf } from '../../roll/outcomes/condition.ts';
import type { Rule } from '../../roll/outcomes/outcome.ts';
import { reachabilityCheck } from '../../roll/outcomes/reach.ts';
import { roundsNamed } from '../../roll/story/round.ts';
import type { OutcomeKeys } from '../../scene/schema/posts.ts';
import type { Round, RoundEntry } from './round.ts';

/** Reads conditions that are about any of these rounds, and refuses one that none of them can meet. */
function conditionReader(rounds: Round[]): (when: string, key: string, remedy: string) => Map<number, Condition> {
  const rolls = rounds.map(({ roll }) => roll);
  const lists = [...new Map(rounds.map(({ stakes: { choices } }) => [choices?.key, choices?.names ?? []])).values()];
  const checks = new Map<string, ReturnType<typeof reachabilityCheck>>();
  function whyNever({ roll, stakes }: Round, condition: Condition): string | undefined {
    const { choices, target } = stakes;
    const subject = subjectOf(condition);
    if (subject.of === 'choice' && subject.indices[0] >= (choices?.names.length ?? 0)) return 'it is in another list';
    const kind = JSON.stringify([roll.text, target, Boolean(choices)]);
    return remembered(checks, kind, () => reachabilityCheck(roll, stakes))(condition);
  }
  return (when, key, remedy) => {
    const byList = new Map<string | undefined, Condition>();
    // A round's own entries come first, so that those of the other lists are known and never picked.
    const conditions = rounds.map(({ stakes: { choices } }) =>
      remembered(byList, choices?.key, () => readCondition(when, key, rolls, [choices?.names ?? [], ...lists].flat())),
    );
    if (rounds.some((round, at) => !whyNever(round, conditions[at])))
      return new Map(rounds.map(({ index }, at) => [index, conditions[at]]));
    const cause = whyNever(rounds[0], conditions[0]);
    throw new InputError(`${key} ${JSON.stringify(when)} never happens: ${cause}. Change it, or ${remedy}.`, key);
  };
}

/** For each of the rounds that share the outcomes under this scene key, its rules. */
export function rulesFor(rounds: Round[], outcomes: OutcomeKeys[], under: string, faults: Faults): Rule[][] {
  const read = conditionReader(rounds);
  const rules = outcomes.map(({ when, ...rule }, at) => {
    const key = `${under}.${at}`;
    if (at > 0 && outcomes[at - 1].when === undefined) {
      const cause = 'the one before it has no `when`, and so always matches';
      faults.add(`This outcome is never reached: ${cause}. Put that one last.`, key);
    }
    const conditions =
      when === undefined ? undefined : faults.attempt(() => read(when, `${key}.when`, 'leave this outcome out'));
    return { ...rule, key, conditions, isRead: when === undefined || conditions };
  });
  return rounds.map(({ index }) =>
    rules.flatMap(({ conditions, isRead, ...rule }) => (isRead ? { ...rule, condition: conditions?.get(index) } : [])),
  );
}

/** Of the earlier rounds, those that may be the last to be played. */
export const mayComeLast = <T extends Pick<Round, 'keys'>>(earlier: T[]): T[] =>
  earlier.slice(
    Math.max(
      0,
      earlier.findLastIndex(({ keys }) => keys.when === undefined),
    ),
  );

/** The earlier rounds that a round's `when` may be about. */
export function subjectsOf({ index, keys: { when, after }, path }: RoundEntry, all: RoundEntry[]): RoundEntry[] {
  const refusal = (key: string, fault: string): InputError =>
    new InputError(`${path}.${key} ${fault}`, `${path}.${key}`);
  if (when === undefined) {
    if (after === undefined) return [];
    throw refusal('after', 'names the round that `when` is about, and there is no `when`. Add one, or leave it out.');
  }
  if (index === 0) throw refusal('when', 'is about an earlier round, and this is the first. Leave it out.');
  const earlier = all.slice(0, index);
  if (after === undefined) return mayComeLast(earlier);
  const named = roundsNamed(after, all).filter((round) => round.index < index);
  if (named.length > 0) return named;
  const labels = [...new Set(earlier.map(({ label }) => JSON.stringify(label)))].join(', ');
  throw refusal('after', `${JSON.stringify(after)} is the label of no earlier round. Use one of ${labels}.`);
}

/** A round's `when`, as it applies to each of its subjects. */
export const whenOf = (when: string, path: string, subjects: Round[]): Map<number, Condition> =>
  conditionReader(subjects)(when, `${path}.when`, 'leave this round out');
