import type { DieType } from '../../dice/solid.ts';
import { roundsNamed } from '../../roll/story/round.ts';
import { type Language, languageOf } from '../../scene/language.ts';
import { isStory, roundCountOf, type Scene } from '../../scene/schema/scene.ts';
import { winnerText } from '../seats/seating.ts';
import { type DecidedRound, decideRounds, type Story, type StoryWords } from './decide.ts';
import type { Round } from './round.ts';
import { fillIn, resultInWords, UNKNOWN, wordsOfRound } from './words.ts';

/** What a label stands for if the story ends without its round. */
const NOT_PLAYED = '—';
/** A card that names more rounds than this is no summary. */
const MOST_SUMMED_UP = 8;
export const MOST_NAMED_IN_A_TIE = 4;

/** Whether the film closes on an end card. It is known before any result. */
export const hasEnding = (scene: Scene): boolean =>
  (scene.ending ?? scene.winner) !== undefined ||
  (isStory(scene) && roundCountOf(scene) > 1 && roundCountOf(scene) <= MOST_SUMMED_UP);

/** What each round's number and label stand for, once these rounds are known. */
function labelsAfter(
  known: DecidedRound[],
  rounds: Round[],
  otherwise: string,
  language: Language,
): StoryWords['labels'] {
  const names = rounds.flatMap(({ index, labelKey }) => [labelKey, String(index + 1)]);
  return new Map(
    names.map((name) => {
      const indices = roundsNamed(name, rounds).map(({ index }) => index);
      const round = known.findLast(({ index }) => indices.includes(index));
      return [name, round ? resultInWords(round, language) : otherwise];
    }),
  );
}

/** Each round's pick or verdict, or else its label and total: "Critical hit · Damage 23". */
function summaryOf(played: DecidedRound[], language: Language): string {
  const partOf = (round: DecidedRound): string => {
    const { outcome, keys, label } = round;
    if (outcome?.kind === 'custom') return wordsOfRound(round, language).outcome;
    const result = resultInWords(round, language);
    return outcome?.kind === 'choice' || !keys.label ? result : `${label}\u00a0${result}`;
  };
  // Dice that a later round keeps or throws again are not the result.
  return played
    .filter((_, at) => !played[at + 1]?.keep)
    .map(partOf)
    .join(' · ');
}

/** Decides every result of a scene. `fits` says whether the table holds so many dice. */
export function storyOf(scene: Scene, rounds: Round[], fits?: (types: DieType[]) => boolean): Story {
  const language = languageOf(scene);
  const decided = decideRounds(scene, rounds, fits);
  const winner = scene.winner && decided.filter(({ isWinner }) => isWinner).map(({ label }) => label);
  const lastThrown = decided.findLastIndex(({ isThrown }) => isThrown);
  const wordsAfter = (count: number): StoryWords =>
    count > lastThrown
      ? {
          labels: labelsAfter(decided, rounds, NOT_PLAYED, language),
          winner: language.list(winner ?? []) || NOT_PLAYED,
        }
      : { labels: labelsAfter(decided.slice(0, count), rounds, UNKNOWN, language), winner: UNKNOWN };
  const told = Array.from({ length: decided.length + 1 }, (_, count) => wordsAfter(count));
  const played = decided.map((round, at) => ({ ...round, told: { before: told[at], after: told[at + 1] } }));
  if (!hasEnding(scene)) return { rounds, played };
  const own = scene.ending && fillIn(scene.ending, wordsOfRound(played[played.length - 1], language));
  return {
    rounds,
    played,
    winner,
    ending: own || (winner?.length ? winnerText(winner, language, MOST_NAMED_IN_A_TIE) : summaryOf(played, language)),
  };
}
