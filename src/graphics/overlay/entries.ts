import { badgesOf, keyOfChoice } from '../../roll/outcomes/choices.ts';
import type { Condition } from '../../roll/outcomes/condition.ts';
import { signed } from '../../roll/outcomes/sum.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import type { Round } from '../../throw/rounds/round.ts';
import type { TextContent } from './text.ts';

/** One line of a list. */
export interface ListEntry extends TextContent {
  /** The numbers that lead to it: "4", or "3–4". Empty once an earlier round has taken it. */
  badge: string;
}

function badgeOf(condition: Condition | undefined): string | undefined {
  if (!condition) return '…';
  if (condition.of !== 'total') return undefined;
  const [least, most] = [Math.ceil(condition.least), Math.floor(condition.most)];
  if (most === Infinity) return `${signed(least)}+`;
  return least === -Infinity ? `≤${signed(most)}` : [...new Set([least, most].map(signed))].join('–');
}

/** A round's own outcomes, if they are a table of totals such as a game master rolls on. */
function tableOf({ keys, stakes: { rules, target } }: Round): ListEntry[] | undefined {
  const entries = rules.flatMap(({ condition, text, key }) => {
    const badge = badgeOf(condition);
    return badge && !text.includes('{') ? { badge, text, key: `${key}.text` } : [];
  });
  return keys.outcome && !target && entries.length === rules.length && rules.length > 1 ? entries : undefined;
}

/** What a round picks among; undefined if it has no list. */
export function entriesOf(round: Round): ListEntry[] | undefined {
  const { choices } = round.stakes;
  if (!choices) return tableOf(round);
  const badges = badgesOf(choices, round.roll);
  return choices.names.map((text, at) => ({ text, key: keyOfChoice(choices, at), badge: badges[at] }));
}

/** The index of the entry that was picked. A table with a gap may have none. */
export const pickOf = ({ outcome }: DecidedRound): number | undefined => outcome?.choice ?? outcome?.rule;
