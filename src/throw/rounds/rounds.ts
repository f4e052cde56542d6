import { InputError } from '../../core/errors.ts';
import { readTarget, type TargetNumber, targetInWords } from '../../core/target.ts';
import type { DiceSet } from '../../dice/dice-set.ts';
import { parseRoll } from '../../roll/notation/parse.ts';
import type { Roll } from '../../roll/notation/syntax.ts';
import { rollAmong } from '../../roll/outcomes/choices.ts';
import { readCondition } from '../../roll/outcomes/condition.ts';
import type { Rule, Stakes } from '../../roll/outcomes/outcome.ts';
import { reachabilityCheck } from '../../roll/outcomes/reach.ts';
import { stakesWarnings } from '../../roll/outcomes/warnings.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import type { Seat } from '../../scene/schema/seats.ts';

export type RoundKeys = NonNullable<Scene['round']>[number];

export type ColoredSeat = Seat & { color: string };

/** One roll of a film, as it is known before any result: a `[[round]]`, a `[[seat]]` or a repeat. */
export interface Round {
  label: string;
  roll: Roll;
  stakes: Stakes;
  /** What its own entry in the scene sets, and where that is, such as `round.2`. */
  keys: RoundKeys;
  path: string;
  seat?: ColoredSeat;
}

const SEAT_COLORS = ['#9c1c2a', '#24469e', '#74480e', '#5f2d94', '#0f7a80', '#962c62', '#34373d', '#9c3a10', '#4a6416'];

/** Runs `work`, and points an error at the round's own key of the same name, if it has one. */
export function inRound<T>({ keys, path }: Pick<Round, 'keys' | 'path'>, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const isOwn = error instanceof InputError && keys[error.key as keyof RoundKeys] !== undefined;
    throw isOwn ? new InputError(error.message, `${path}.${error.key}`) : error;
  }
}

function seatRound(scene: Scene, seat: Seat, at: number, set: DiceSet): Round {
  const entry = { keys: { roll: seat.roll }, path: `seat.${at}` };
  return inRound(entry, () => {
    const roll = parseRoll(seat.roll ?? (scene.roll || '1d20'), set, scene.dialect);
    if (roll.target !== undefined)
      throw new InputError('Seats roll against each other, and have no target. Leave it out.', 'roll');
    const color = seat.color ?? scene.dice.color ?? SEAT_COLORS[at];
    return { ...entry, label: seat.name, roll, stakes: { rules: [] }, seat: { ...seat, color } };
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

/** A round as yet without the scene's outcomes. */
function roundOf(scene: Scene, keys: RoundKeys, set: DiceSet): Pick<Round, 'roll' | 'keys' | 'stakes'> {
  const written = keys.roll ?? scene.roll;
  const among = scene.choices && rollAmong(scene.choices, written);
  const parsed = parseRoll(among?.text ?? written, set, among ? undefined : scene.dialect);
  const roll = { ...parsed, shown: among?.shown ?? parsed.shown };
  const target = targetOf(scene, keys, roll);
  if (among && target !== undefined)
    throw new InputError('Choices have no target: the die only picks one. Leave target out.', 'target');
  return { roll, keys, stakes: { target, choices: among?.choices, rules: [] } };
}

/** One of each set of rounds that have the same roll and target. */
const distinct = (rounds: Round[]): Round[] => [
  ...new Map(rounds.map((round) => [JSON.stringify([round.roll.text, round.stakes.target]), round])).values(),
];

/** Refuses an outcome that no round can reach. */
function checkReach({ outcome = [] }: Scene, rounds: Round[]): void {
  if (outcome.length === 0) return;
  const reaches = distinct(rounds).map(({ roll, stakes }) => reachabilityCheck(roll, stakes));
  for (const [at, { condition }] of rounds[0].stakes.rules.entries()) {
    const key = `outcome.${at}`;
    if (at > 0 && outcome[at - 1].when === undefined) {
      const cause = 'the one before it has no `when`, and so always matches';
      throw new InputError(`This outcome is never reached: ${cause}. Put that one last.`, key);
    }
    const causes = reaches.map((reach) => condition && reach(condition));
    if (causes.includes(undefined)) continue;
    const message = `${key}.when ${JSON.stringify(outcome[at].when)} never happens: ${causes[0]}.`;
    throw new InputError(`${message} Change it, or leave this outcome out.`, `${key}.when`);
  }
}

/** Reads the scene's rolls and what is at stake in each, and refuses any that is wrong. */
export function roundsOf(scene: Scene, set: DiceSet): Round[] {
  if (scene.seat) return scene.seat.map((seat, at) => seatRound(scene, seat, at, set));
  if (scene.round && scene.throw.repeat > 1)
    throw new InputError('throw.repeat and [[round]] both say how often to roll. Leave one out.', 'throw.repeat');
  const rounds: Round[] = [];
  for (const [at, keys] of (scene.round ?? Array<RoundKeys>(scene.throw.repeat).fill({})).entries()) {
    const before: Round | undefined = rounds[at - 1];
    const path = `round.${at}`;
    // Dice that are kept belong to the roll before.
    const inherited = keys.keep && before ? { roll: before.keys.roll, ...keys } : keys;
    if ((inherited.roll ?? scene.roll) === '' && !scene.choices)
      throw new InputError('This round has no dice. Give it a roll, or give the scene one.', path);
    const round = keys === before?.keys ? before : inRound({ keys, path }, () => roundOf(scene, inherited, set));
    rounds.push({ ...round, path, label: keys.label ?? String(at + 1) });
  }
  const rolls = rounds.map(({ roll }) => roll);
  const rules = (scene.outcome ?? []).map(
    ({ when, ...rule }, at): Rule => ({
      ...rule,
      condition: when === undefined ? undefined : readCondition(when, `outcome.${at}.when`, rolls, scene.choices),
    }),
  );
  const judged = rounds.map((round) => ({ ...round, stakes: { ...round.stakes, rules } }));
  checkReach(scene, judged);
  return judged;
}

/** Where the rolls, their targets or the outcomes are likely not to mean what their author meant. */
export const roundWarnings = (rounds: Round[]): string[] =>
  distinct(rounds).flatMap(({ roll, stakes }) => [...roll.warnings, ...stakesWarnings(roll, stakes)]);
