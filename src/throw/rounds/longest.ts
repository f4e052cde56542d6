import { leastBy } from '../../core/least.ts';
import { nameKey } from '../../dice/symbols.ts';
import { checkRange } from '../../roll/notation/range.ts';
import { signed } from '../../roll/outcomes/sum.ts';
import { isUnscored } from '../../roll/parts.ts';
import { roundsNamed } from '../../roll/story/round.ts';
import { type Language, languageOf } from '../../scene/language.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { typesetRoll } from './roll-words.ts';
import type { Round } from './round.ts';
import { hasEnding, MOST_NAMED_IN_A_TIE } from './story.ts';
import { fillIn, type Words } from './words.ts';

// Text gets its room and its time from the longest that it could be, so that neither tells of a result.

const SYMBOLS = '8 skulls, 8 shields';
/** Seconds from the last rest until the end card comes, then for finding it, and for each letter that is read. */
export const ENDING = { delay: 1.4, found: 1.2, letter: 1 / 16 };

/** An ideograph, a kana or a Hangul syllable is as wide, and as slow to read, as two letters. */
const lettersIn = (text: string): number => text.length + (text.match(/[\u3000-\ud7af]/g)?.length ?? 0);
const longest = (texts: string[]): string => leastBy(texts, (text) => -lettersIn(text));

/** The longest that a round's label can stand for. */
export function longestResult({ roll, stakes }: Round): string {
  if (stakes.choices) return longest(stakes.choices.names);
  if (isUnscored(roll)) return SYMBOLS;
  const ends = checkRange(roll.text, roll.expression).map((end) => (Number.isFinite(end) ? signed(end) : '888'));
  return longest(['88', ...ends]).replace(/\d/g, '8');
}

/** The placeholders of a round, each about as long as it can be. */
export function longestWords(round: Round | undefined, rounds: Round[], language: Language): Words {
  const names = new Set(rounds.flatMap(({ index, label }) => [nameKey(label), String(index + 1)]));
  const results = new Map(rounds.map((one) => [one, longestResult(one)]));
  const resultOf = (name: string): string => longest(roundsNamed(name, rounds).map((one) => results.get(one) ?? ''));
  const labels = rounds.map(({ label }) => label).sort((a, b) => lettersIn(b) - lettersIn(a));
  return {
    roll: round ? typesetRoll(round.roll.shown, language) : '',
    label: round?.label ?? '',
    total: '88',
    values: '8, 8, 8',
    outcome: round?.stakes.choices ? longestResult(round) : language.say('critical', { natural: 20 }),
    symbols: SYMBOLS,
    parts: 'Hope 88 · Fear 88',
    labels: new Map([...names].map((name) => [name, resultOf(name)])),
    winner: language.list(labels.slice(0, 2)),
  };
}

/** About the longest that the end card can read; undefined if the film has none. */
export function longestEnding(scene: Scene, rounds: Round[]): string | undefined {
  if (!hasEnding(scene)) return undefined;
  const language = languageOf(scene);
  const words = longestWords(rounds.at(-1), rounds, language);
  const verdictsOf = ({ stakes }: Round): string[] => stakes.rules.map(({ text }) => fillIn(text, words));
  if (scene.ending !== undefined)
    return fillIn(scene.ending, { ...words, outcome: longest([words.outcome, ...rounds.flatMap(verdictsOf)]) });
  const labels = [...new Set(rounds.map(({ label }) => label))];
  if (scene.winner) return language.say('tie', { winners: language.list(labels.slice(0, MOST_NAMED_IN_A_TIE)) });
  const partOf = (round: Round): string =>
    longest([...verdictsOf(round), `${round.stakes.choices ? '' : `${round.label} `}${longestResult(round)}`]);
  // Rounds that share a label and depend on a result are mostly alternatives.
  const isAlternative = ({ isCertain, label }: Round, at: number): boolean =>
    !isCertain && rounds[at - 1]?.label === label;
  return rounds
    .filter((round, at) => !isAlternative(round, at) && !rounds[at + 1]?.keep)
    .map(partOf)
    .join(' · ');
}

/** The seconds after the last rest that the end card needs. */
export function secondsForEnding(scene: Scene, rounds: Round[]): number {
  const text = longestEnding(scene, rounds);
  return text === undefined ? 0 : ENDING.delay + ENDING.found + ENDING.letter * lettersIn(text);
}
