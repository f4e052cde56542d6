import { remembered } from '../../core/memo.ts';
import { stream } from '../../core/random.ts';
import { type Cases, casesOf } from '../outcomes/cases.ts';
import { subjectOf } from '../outcomes/condition.ts';
import { type Outcome, outcomeOf } from '../outcomes/outcome.ts';
import type { RolledDie } from '../results/play-pool.ts';
import type { HeldDice } from '../rollable.ts';
import { heldIn } from './keep.ts';
import { advance, asPlayed, isPlayed, type Progress, START, takenBy } from './progress.ts';
import type { StoryRound } from './round.ts';

/** All the ways through the rounds so far that leave the story in one state. */
interface StoryPath {
  progress: Progress;
  /** The dice on the desk, if a later round keeps any. */
  dice?: RolledDie[];
  probability: number;
}

/** One way in which a round is played, with the chance of getting there and of that. */
export interface Turn {
  round: StoryRound;
  total: number;
  outcome?: Outcome;
  /** False if it keeps every die. */
  isThrown: boolean;
  probability: number;
}

/** How much work the odds may take. */
export interface PathBudget {
  steps: number;
  /** Gives up as soon as the figures could no longer be exact. */
  isExactOnly?: boolean;
}

/** For a round's dice, and for each of the many sets of dice that it may hold. */
const CASES = { free: { most: 60_000, samples: 20_000 }, held: { most: 8000, samples: 1000 } };
/** The fraction of the steps that each round has, even once they are spent. */
const LEAST_SHARE = 0.005;

/** Dice of one pool are alike in any order. */
const keyOfFaces = (dice: RolledDie[] = [], held?: HeldDice): string =>
  dice
    .flatMap(({ pool, landing }, die) => (!held || held[die] ? `${pool.span.start} ${landing.sides}` : []))
    .sort()
    .join();

function merged(items: Iterable<StoryPath>, keyOf: (path: StoryPath) => string): StoryPath[] {
  const byKey = new Map<string, StoryPath>();
  for (const item of items)
    remembered(byKey, keyOf(item), () => ({ ...item, probability: 0 })).probability += item.probability;
  return [...byKey.values()];
}

/** At most `count` of the paths, each as likely to stay as its chance says (systematic resampling). */
function thinned(paths: StoryPath[], count: number, offset: number): StoryPath[] {
  const share = paths.reduce((sum, { probability }) => sum + probability, 0) / count;
  let reached = offset;
  return paths.flatMap((path) => {
    const before = Math.floor(reached);
    reached += path.probability / share;
    const draws = Math.floor(reached) - before;
    return draws > 0 ? { ...path, probability: draws * share } : [];
  });
}

/** If equally likely entries are only picked, and nothing depends on which, then each is as likely in every round. */
function isSymmetric(rounds: StoryRound[]): boolean {
  const picks = rounds.filter(({ isUnique }) => isUnique);
  const { weights = [] } = picks[0]?.stakes.choices ?? {};
  const rules = picks.flatMap(({ stakes }) => stakes.rules);
  return (
    picks.length <= weights.length &&
    weights.every((weight, at) => weight === weights[0] && takenBy(picks[0], at).length === 1) &&
    rules.every(({ stop, condition }) => !stop && (!condition || subjectOf(condition).of === 'choice')) &&
    !rounds.some(({ when }) => picks.some(({ index }) => when?.has(index)))
  );
}

/** Tells apart only those dice that the next round may keep. */
function keyOfKept(dice: RolledDie[], next?: StoryRound): string {
  if (!next || next.when) return keyOfFaces(dice);
  return next.keep ? keyOfFaces(dice, heldIn(next.keep, dice, true) ?? []) : '';
}

/** Gives the ways in which a round can fall after a path. */
function fallsOf(round: StoryRound, later: StoryRound[], { isExactOnly }: PathBudget) {
  const conditions = later.flatMap(({ when }) => when?.get(round.index) ?? []);
  const needsDice = later.some(({ keep }) => keep);
  const known = new Map<string, Cases>();
  return ({ progress, dice = [] }: StoryPath): Cases & { played: StoryRound; held?: HeldDice } => {
    const played = asPlayed(round, progress);
    const held = round.keep && heldIn(round.keep, dice, true);
    const find = (): Cases => {
      const limits = isExactOnly ? { ...CASES.held, samples: 0 } : CASES[held ? 'held' : 'free'];
      return casesOf(played.roll, played.stakes, { conditions, needsDice, held, ...limits });
    };
    return { played, held, ...(played === round ? remembered(known, keyOfFaces(dice, held ?? []), find) : find()) };
  };
}

/**
 * Plays a story in every way that it can go, and tells `visit` of each turn. Where that would take too many steps, some
 * paths stand for the rest, and `exact` is false. A forced die counts as free.
 */
export function everyPath(
  story: StoryRound[],
  visit: (turn: Turn) => void,
  budget: PathBudget,
): { ends: StoryPath[]; exact: boolean } {
  const rounds = isSymmetric(story) ? story.map((round) => ({ ...round, isUnique: false })) : story;
  const random = stream('story', 'odds');
  let paths: StoryPath[] = [{ progress: START, probability: 1 }];
  let exact = true;
  let stepsLeft = budget.steps;
  for (const round of rounds) {
    const later = rounds.slice(round.index + 1);
    const needsDice = later.some(({ keep }) => keep);
    const fallsAfter = fallsOf(round, later, budget);
    const playing = paths.filter(({ progress }) => isPlayed(round, progress));
    const width = playing.length > 0 ? fallsAfter(playing[0]).cases.length : 1;
    const steps = Math.max(LEAST_SHARE * budget.steps, later.length > 0 ? stepsLeft / 2 : stepsLeft);
    const room = Math.ceil(steps / width);
    exact &&= playing.length <= room;
    if (!exact && budget.isExactOnly) break;
    function* next(): Iterable<StoryPath> {
      yield* paths.filter(({ progress }) => !isPlayed(round, progress));
      for (const path of playing.length > room ? thinned(playing, room, random()) : playing) {
        const { played, held, cases, exact: areExact } = fallsAfter(path);
        exact &&= areExact;
        stepsLeft -= cases.length;
        for (const { facts, dice, probability: chance } of cases) {
          const outcome = outcomeOf(played.stakes, facts);
          const probability = path.probability * chance;
          visit({ round, total: facts.total, outcome, isThrown: !held?.every(Boolean), probability });
          const progress = advance(path.progress, rounds, played, facts, outcome);
          yield { progress, dice: needsDice ? dice : undefined, probability };
        }
      }
    }
    const keys = new WeakMap<RolledDie[], string>();
    const keyOfDice = (dice?: RolledDie[]): string =>
      dice ? remembered(keys, dice, () => keyOfKept(dice, later[0])) : '';
    paths = merged(next(), ({ progress, dice }) => JSON.stringify(progress) + keyOfDice(dice));
  }
  return { ends: paths, exact };
}
