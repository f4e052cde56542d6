import { marginOf, type TargetNumber, targetInWords } from '../../core/target.ts';
import { signed, termsOf } from '../../roll/outcomes/sum.ts';
import { isUnscored } from '../../roll/parts.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import type { Round } from '../../throw/rounds/rounds.ts';
import { symbolsInWords } from '../../throw/rounds/tally.ts';
import { typesetRoll } from '../../throw/rounds/words.ts';
import type { TextContent } from './text.ts';

/** A roll of more characters is left out of the stakes. */
const LONGEST_ROLL = 28;
const RULES: Record<string, string> = {
  dl: 'drop the lowest',
  dh: 'drop the highest',
  kh: 'keep the highest',
  kl: 'keep the lowest',
};

/** Whether its target is a difficulty class: one that a d20 must reach. */
const hasDc = ({ roll, stakes }: Round): boolean =>
  !stakes.target?.isUnder && roll.pools.some(({ die }) => die.name === 'd20');

export const typesetTarget = (target: TargetNumber): string => targetInWords(target).replace('-', '−');

/** "4d6, drop the lowest", for an audience that does not read 4d6dl1. */
function inWords(roll: string): string {
  const [, dice, rule] = /^(\d+[dwкд]\d+)([dk][hl])1?$/i.exec(roll) ?? [];
  return dice ? `${dice}, ${RULES[rule.toLowerCase()]}` : typesetRoll(roll);
}

/** "DC 15 · 1d20 + 5" with the target accented; then the target alone, for where that is too long. */
export function stakesOf(round: Round, showsRoll: boolean): TextContent[] {
  const { target } = round.stakes;
  const aim = target === undefined ? '' : `${hasDc(round) ? 'DC' : 'Need'} ${typesetTarget(target)}`;
  const roll = showsRoll && round.roll.shown.length <= LONGEST_ROLL ? inWords(round.roll.shown) : '';
  const texts = [[aim, roll].filter(Boolean).join(' · '), aim].filter(Boolean);
  return texts.map((text) => ({ text, key: 'roll', accents: aim ? [[0, aim.length]] : [] }));
}

/** "beats DC 15", or "under 45". Beside a verdict of the scene's own, which may be in any language, it has no verb. */
export function noteOf(round: DecidedRound): string {
  const { target } = round.stakes;
  if (target === undefined) return '';
  const dc = hasDc(round) ? 'DC ' : '';
  if (round.outcome?.kind === 'custom') return `vs ${dc}${typesetTarget(target)}`;
  const verbs = target.isUnder ? ['over', 'meets', 'under'] : ['misses', 'meets', 'beats'];
  return `${verbs[1 + Math.sign(marginOf(target, round.results.total))]} ${dc}${signed(target.value)}`;
}

/** "14 + 5 = 19" with the dice accented, and where each term ends; then the total alone, for where that is too long. */
export function sumsOf({ roll, results }: DecidedRound, suffix: string): (TextContent & { ends: number[] })[] {
  if (isUnscored(roll)) return [{ text: symbolsInWords(results.counts), key: 'roll', ends: [] }];
  const terms = termsOf(roll, results);
  const total = signed(results.total) + suffix;
  const ends = terms.map((_, at) => terms.slice(0, at + 1).reduce((length, { text }) => length + text.length + 1, -1));
  const accents = terms.flatMap(({ text, isRolled }, at): [number, number][] =>
    isRolled ? [[ends[at] - text.replace(/^. /, '').length, ends[at]]] : [],
  );
  const whole = { text: `${terms.map(({ text }) => text).join(' ')} = ${total}`, key: 'roll', accents, ends };
  return [...(terms.length > 1 ? [whole] : []), { text: total, key: 'roll', ends: [] }];
}
