import { Faults, InputError } from '../../core/errors.ts';
import { readTarget, type TargetNumber, targetInWords } from '../../core/target.ts';
import type { DiceSet } from '../../dice/dice-set.ts';
import { nameKey } from '../../dice/symbols.ts';
import { parseRoll } from '../../roll/notation/parse.ts';
import type { Roll } from '../../roll/notation/syntax.ts';
import type { Picker } from '../../roll/outcomes/choices.ts';
import { stakesWarnings } from '../../roll/outcomes/warnings.ts';
import { isUnscored } from '../../roll/parts.ts';
import { checkKeep } from '../../roll/story/keep.ts';
import type { ListReader } from '../../scene/lists.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Seat } from '../../scene/schema/seats.ts';
import { checkStory } from './check-story.ts';
import { mayComeLast, rulesFor, subjectsOf, whenOf } from './conditions.ts';
import { hasList, pickersOf } from './lists.ts';
import { inRound, type Round, type RoundEntry, type RoundKeys } from './round.ts';

export type { ColoredSeat, Round } from './round.ts';

const SEAT_COLORS = ['#9c1c2a', '#24469e', '#74480e', '#5f2d94', '#0f7a80', '#962c62', '#34373d', '#9c3a10', '#4a6416'];

function seatRound(scene: Scene, seat: Seat, at: number, set: DiceSet): Round {
  const entry = { keys: { roll: seat.roll }, path: `seat.${at}` };
  return inRound(entry, () => {
    const roll = parseRoll(seat.roll ?? (scene.roll || '1d20'), set, scene.dialect);
    if (roll.target !== undefined)
      throw new InputError('Seats roll against each other, and have no target. Leave it out.', 'roll');
    const color = seat.color ?? scene.dice.color ?? SEAT_COLORS[at];
    return {
      ...entry,
      index: at,
      isCertain: true,
      label: seat.name,
      labelKey: nameKey(seat.name),
      roll,
      stakes: { rules: [] },
      seat: { ...seat, color },
    };
  });
}

function targetOf(scene: Scene, keys: RoundKeys, roll: Roll): TargetNumber | undefined {
  const beside = readTarget(keys.roll === undefined ? scene.target : keys.target);
  const [there, here] = [beside, roll.target].map((target) => target && targetInWords(target));
  if (there && here && there !== here)
    throw new InputError(`target is ${there}, and the roll says ${here}. Leave one out.`, 'target');
  const target = readTarget(keys.target) ?? roll.target ?? readTarget(scene.target);
  const types = roll.pools.map(({ die }) => die.types[0]);
  if (target && types.every(({ isCustom, isUnscored }) => isCustom && isUnscored)) {
    const remedy = `Give each face that counts a value in dice.custom.${types[0].id}.faces, or leave the target out.`;
    const cause = `A target is compared with the total, and the faces of ${roll.shown} have no values.`;
    throw new InputError(`${cause} ${remedy}`, roll.target ? 'roll' : 'target');
  }
  return target && { ...target, word: target.word ?? roll.target?.word ?? beside?.word };
}

/** A round by itself: as yet without its outcomes, and without what it needs of the others. */
function roundOf(scene: Scene, entry: RoundEntry, set: DiceSet, picker?: Picker): Round {
  const { keys, path } = entry;
  const round = { ...entry, labelKey: nameKey(entry.label), keep: keys.keep, isCertain: true };
  if (picker) {
    const isUnique = scene.unique && !hasList(keys);
    return { ...round, roll: picker.roll, stakes: { choices: picker.choices, rules: [] }, isUnique };
  }
  if ((keys.roll ?? scene.roll) === '')
    throw new InputError('This round has no dice. Give it a roll or choices, or give the scene one.', path);
  const roll = parseRoll(keys.roll ?? scene.roll, set, scene.dialect);
  const stakes = { target: targetOf(scene, keys, roll), rules: [] };
  return { ...round, roll, stakes, wins: isUnscored(roll) ? undefined : scene.winner };
}

function entriesOf({ round, winner, throw: { repeat } }: Scene): RoundEntry[] {
  const entries: RoundEntry[] = [];
  for (const [index, own] of (round ?? Array<RoundKeys>(repeat).fill({})).entries()) {
    // Dice that are kept belong to the roll before.
    const keys = own.keep && index > 0 ? { roll: entries[index - 1].keys.roll, ...own } : own;
    // In a contest they belong to the same player too.
    const usual = (winner && own.keep && entries[index - 1]?.label) || String(index + 1);
    entries.push({ index, keys, path: `round.${index}`, label: keys.label ?? usual });
  }
  return entries;
}

/** Gives each round its own outcomes, or else the scene's. */
function withRules({ outcome = [] }: Scene, rounds: Round[], isWhole: boolean, faults: Faults): Round[] {
  const sharing = rounds.filter(({ keys }) => keys.outcome === undefined);
  // An outcome may be meant for a round that could not be read.
  const shared = isWhole && sharing.length > 0 ? rulesFor(sharing, outcome, 'outcome', faults) : [];
  return rounds.map((round) => {
    const { keys, path, stakes } = round;
    const own = keys.outcome && rulesFor([round], keys.outcome, `${path}.outcome`, faults)[0];
    return { ...round, stakes: { ...stakes, rules: own ?? shared[sharing.indexOf(round)] ?? [] } };
  });
}

const mayKeepAll = ({ keep, roll }: Round): boolean =>
  keep !== undefined &&
  (typeof keep === 'string' || keep.length >= roll.pools.reduce((sum, { count }) => sum + count, 0));

/** Reads the scene's rolls, what is at stake in each and how they depend on each other. Refuses all that is wrong at once. */
export function roundsOf(scene: Scene, set: DiceSet, readList?: ListReader): Round[] {
  if (scene.seat) return scene.seat.map((seat, at) => seatRound(scene, seat, at, set));
  if (scene.round && scene.throw.repeat > 1)
    throw new InputError('throw.repeat and [[round]] both say how often to roll. Leave one out.', 'throw.repeat');
  const faults = new Faults();
  const entries = entriesOf(scene);
  const pickerOf = pickersOf(scene, set, readList);
  const read = entries.flatMap(
    (entry) => faults.attempt(() => inRound(entry, () => roundOf(scene, entry, set, pickerOf(entry)))) ?? [],
  );
  const judged = withRules(scene, read, read.length === entries.length, faults);
  const among = (some: RoundEntry[]): Round[] => judged.filter(({ index }) => some.some((one) => one.index === index));
  const whens = entries.map((entry) =>
    faults.attempt(() => {
      const subjects = subjectsOf(entry, entries);
      const isReadable = entry.keys.when !== undefined && among(subjects).length === subjects.length;
      return isReadable ? whenOf(entry.keys.when as string, entry.path, among(subjects)) : undefined;
    }),
  );
  const rounds = judged.map((round, at): Round => {
    const when = whens[round.index];
    const before = round.keep && among(mayComeLast(entries.slice(0, round.index))).map(({ roll }) => roll);
    if (before && at === round.index) faults.attempt(() => inRound(round, () => checkKeep(round.roll, before)));
    const mayStop = judged.slice(0, at).some(({ stakes }) => stakes.rules.some(({ stop }) => stop));
    return { ...round, when, isCertain: !when && !mayStop && !mayKeepAll(round) };
  });
  const isUnsound = ({ index, keys }: RoundEntry): boolean =>
    rounds[index]?.index !== index ||
    Boolean(rounds[index].when) !== (keys.when !== undefined) ||
    rounds[index].stakes.rules.length < (keys.outcome ?? scene.outcome ?? []).length;
  checkStory(scene, rounds, entries.find(isUnsound)?.index ?? entries.length, faults);
  faults.throwAny();
  return rounds;
}

/** One of each set of rounds that have the same roll and stakes. */
const distinct = (rounds: Round[]): Round[] => [
  ...new Map(
    rounds.map((round) => {
      const { target, choices, rules } = round.stakes;
      return [JSON.stringify([round.roll.text, target, choices?.key, rules[0]?.key]), round];
    }),
  ).values(),
];

/** Where the rolls, their targets or the outcomes are likely not to mean what their author meant. */
export const roundWarnings = (rounds: Round[]): string[] =>
  distinct(rounds).flatMap(({ roll, stakes }) => [...roll.warnings, ...stakesWarnings(roll, stakes)]);
