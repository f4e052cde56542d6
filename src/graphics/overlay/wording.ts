import type { TargetNumber } from '../../core/target.ts';
import type { Outcome } from '../../roll/outcomes/outcome.ts';
import { signed, termsOf } from '../../roll/outcomes/sum.ts';
import { isUnscored } from '../../roll/parts.ts';
import type { Language } from '../../scene/language.ts';
import type { WordName } from '../../scene/schema/language.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { DecidedRound } from '../../throw/rounds/decide.ts';
import { typesetRoll } from '../../throw/rounds/roll-words.ts';
import type { Round } from '../../throw/rounds/rounds.ts';
import { symbolsInWords } from '../../throw/rounds/tally.ts';
import { entriesOf } from './entries.ts';
import type { TextContent } from './text.ts';

/** A roll of more characters is left out of the stakes. */
const LONGEST_ROLL = 28;
const RULES: Record<string, WordName> = {
  dl: 'drop_lowest',
  dh: 'drop_highest',
  kh: 'keep_highest',
  kl: 'keep_lowest',
};

/** "AC 15" with the target's own word, or "DC 15" for one that a d20 must reach. Any other has no name. */
function namedTarget({ roll, stakes: { target } }: Round, language: Language): string | undefined {
  if (target?.word) return typesetTarget(target, language);
  const isDc = target && !target.isUnder && roll.pools.some(({ die }) => die.name === 'd20');
  return isDc ? language.say('dc', { number: signed(target.value) }) : undefined;
}

export function typesetTarget({ value, isUnder, word }: TargetNumber, { say }: Language): string {
  const number = word ? `${word} ${signed(value)}` : signed(value);
  return isUnder ? say('or_less', { number }) : number;
}

/** "4d6, drop the lowest", for an audience that does not read 4d6dl1. */
function inWords(roll: string, language: Language): string {
  const [, dice, rule] = /^(\d+[dwкд]\d+)([dk][hl])1?$/i.exec(roll) ?? [];
  return dice
    ? language.say(RULES[rule.toLowerCase()], { roll: typesetRoll(dice, language) })
    : typesetRoll(roll, language);
}

/** "DC 15 · 1d20 + 5" with the target accented; then the target alone, for where that is too long. */
export function stakesOf(round: Round, showsRoll: boolean, language: Language): TextContent[] {
  const { target, choices } = round.stakes;
  if (choices) return [{ text: entriesInWords(round, language), key: choices.key }];
  const aim =
    target === undefined
      ? ''
      : (namedTarget(round, language) ?? language.say('need', { target: typesetTarget(target, language) }));
  const roll = showsRoll && round.roll.shown.length <= LONGEST_ROLL ? inWords(round.roll.shown, language) : '';
  const texts = [[aim, roll].filter(Boolean).join(' · '), aim].filter(Boolean);
  return texts.map((text) => ({ text, key: 'roll', accents: aim ? [[0, aim.length]] : [] }));
}

/** "beats DC 15", or "under 45", by the `margin`. Without one it has no verb. */
export function noteOf(round: Round, margin: number | undefined, language: Language): string {
  const { target } = round.stakes;
  if (target === undefined) return '';
  const named = namedTarget(round, language);
  if (margin === undefined) return language.say('versus', { target: named ?? typesetTarget(target, language) });
  const verbs: WordName[] = target.isUnder ? ['over', 'meets', 'under'] : ['misses', 'meets', 'beats'];
  const number = target.isUnder ? typesetTarget({ ...target, isUnder: false }, language) : named;
  return language.say(verbs[1 + Math.sign(margin)], { target: number ?? signed(target.value) });
}

/** "14 + 5 = 19" with the dice accented, and where each term ends; then the total alone, for where that is too long. */
export function sumsOf(
  { roll, results }: DecidedRound,
  suffix: string,
  language: Language,
): (TextContent & { ends: number[] })[] {
  if (isUnscored(roll)) return [{ text: symbolsInWords(results.counts, language), key: 'roll', ends: [] }];
  const terms = termsOf(roll, results);
  const total = language.decimals(signed(results.total)) + suffix;
  const ends = terms.map((_, at) => terms.slice(0, at + 1).reduce((length, { text }) => length + text.length + 1, -1));
  const accents = terms.flatMap(({ text, isRolled }, at): [number, number][] =>
    isRolled ? [[ends[at] - text.replace(/^. /, '').length, ends[at]]] : [],
  );
  const whole = {
    text: `${language.decimals(terms.map(({ text }) => text).join(' '))} = ${total}`,
    key: 'roll',
    accents,
    ends,
  };
  return [...(terms.length > 1 ? [whole] : []), { text: total, key: 'roll', ends: [] }];
}

/** "250 entries", of those that can still be picked. */
export const entriesInWords = (round: Round, { say }: Language): string =>
  say('entries', { count: entriesOf(round)?.filter(({ badge }) => badge).length ?? 0 });

export const isBad = (outcome?: Outcome): boolean =>
  outcome?.effect ? outcome.effect === 'disaster' : outcome?.succeeds === false;

/** The places of the rounds that win: in a contest, or else with the best total if all are one plain roll. */
export function winnersOf(scene: Scene, played: DecidedRound[]): number[] {
  if (scene.winner) return played.flatMap(({ isWinner }, at) => (isWinner ? at : []));
  const isAlike = (round: Round): boolean =>
    round.roll.shown === played[0].roll.shown && round.isCertain && !round.keep && !entriesOf(round);
  const totals = played.map(({ results }) => results.total);
  if (!played.every(isAlike) || isUnscored(played[0].roll) || new Set(totals).size === 1) return [];
  const best = played.every(({ stakes }) => stakes.target?.isUnder) ? Math.min(...totals) : Math.max(...totals);
  return totals.flatMap((total, at) => (total === best ? at : []));
}
