import { InputError } from '../../core/errors.ts';
import { MAX_ON_TABLE } from '../../roll/results/resolve.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { seatingOf } from '../../scene/schema/seats.ts';
import { type DieBody, type DieResult, diceByThrow, hasDropped } from '../dice.ts';
import type { TimingNeeds } from '../time/pace.ts';
import type { DecidedRound } from './decide.ts';

export interface DiceBodies {
  bodies: DieBody[];
  dieResults: DieResult[];
}

/** A moment at which the dice lie still to be read. */
interface RestPoint {
  /** The indices in `bodies` of the dice that are read. */
  bodyIndices: number[];
  total: number;
  /** Undefined if several rounds are read at once, as seats are. */
  round?: DecidedRound;
}

/** Rounds whose dice share the table: those that keep some dice of the one before, or all the seats. */
export interface Sequence extends DiceBodies {
  seed: string;
  rounds: DecidedRound[];
  restPoints: RestPoint[];
}

const restPointAfter = (round: DecidedRound, bodyIndices: number[]): RestPoint => ({
  bodyIndices,
  total: round.results.total,
  round,
});

/** Throws again the dice that a round does not hold. */
function continued(sequence: Sequence, round: DecidedRound, held: boolean[], built: DiceBodies): Sequence {
  const { rounds, restPoints } = sequence;
  const bodies = [...sequence.bodies];
  const dieResults = [...sequence.dieResults];
  const throwIndex = diceByThrow(bodies).length;
  const stays = round.results.dice.flatMap(({ pool }, die) => pool.die.types.map(() => held[die]));
  const bodyIndices = restPoints[restPoints.length - 1].bodyIndices.map((earlier, at) => {
    if (stays[at]) return earlier;
    bodies[earlier] = { ...bodies[earlier], isReplaced: true };
    dieResults.push(built.dieResults[at]);
    return bodies.push({ ...built.bodies[at], throwIndex, replaces: earlier }) - 1;
  });
  return {
    ...sequence,
    bodies,
    dieResults,
    rounds: [...rounds, round],
    restPoints: [...restPoints, restPointAfter(round, bodyIndices)],
  };
}

/** Puts every seat's dice on one table. They are read together, and the best total is the film's. */
function seated(scene: Scene, rounds: DecidedRound[], built: DiceBodies[]): Sequence {
  const { order, wins } = seatingOf(scene);
  const bodies: DieBody[] = [];
  for (const [seat, own] of built.entries()) {
    const first = bodies.length;
    const throwsBefore = order === 'turn' ? diceByThrow(bodies).length : 0;
    const pairsBefore = bodies.filter(({ pair }) => pair !== undefined).length / 2;
    for (const { throwIndex, replaces, pair, ...body } of own.bodies) {
      bodies.push({
        ...body,
        seat,
        color: rounds[seat].seat?.color,
        throwIndex: throwsBefore + throwIndex,
        replaces: replaces === undefined ? undefined : first + replaces,
        pair: pair === undefined ? undefined : pairsBefore + pair,
      });
    }
  }
  if (bodies.length > MAX_ON_TABLE)
    throw new InputError(
      `The seats throw ${bodies.length} dice, and a table holds ${MAX_ON_TABLE}. Roll fewer.`,
      'seat',
    );
  const total = Math[wins === 'highest' ? 'max' : 'min'](...rounds.map(({ results }) => results.total));
  const dieResults = built.flatMap((own) => own.dieResults);
  return { seed: scene.seed, bodies, dieResults, rounds, restPoints: [{ bodyIndices: [...bodies.keys()], total }] };
}

export function sequencesOf(
  scene: Scene,
  rounds: DecidedRound[],
  build: (round: DecidedRound) => DiceBodies,
): Sequence[] {
  if (scene.seat) return [seated(scene, rounds, rounds.map(build))];
  const sequences: Sequence[] = [];
  for (const round of rounds) {
    const { seed, held } = round;
    const built = build(round);
    if (held) sequences.push(continued(sequences.pop() as Sequence, round, held, built));
    else
      sequences.push({
        ...built,
        seed,
        rounds: [round],
        restPoints: [restPointAfter(round, [...built.bodies.keys()])],
      });
  }
  return sequences;
}

/** The dice that lie on the table at a rest point: those that are read, but for any that were rerolled. */
export const diceLyingAt = ({ bodies }: Sequence, { bodyIndices }: RestPoint): number[] =>
  bodyIndices.filter((die) => !bodyIndices.some((other) => bodies[other].replaces === die));

/** What the schedule must make time for before each rest point. */
export function timingNeedsOf(sequences: Sequence[]): TimingNeeds[] {
  const listsRead = new Set<string>();
  return sequences.flatMap(({ bodies, dieResults, restPoints }) =>
    restPoints.map(({ round }) => {
      const choices = round?.stakes.choices?.names ?? [];
      const list = JSON.stringify(choices);
      const entries = listsRead.has(list) ? 0 : choices.length;
      listsRead.add(list);
      const keeps = round?.held !== undefined;
      if (restPoints.length > 1) return { throws: round?.held?.every(Boolean) ? 0 : 1, slides: false, keeps, entries };
      const rerolls = bodies.flatMap((body) => (body.replaces === undefined ? [] : body.throwIndex));
      return { throws: diceByThrow(bodies).length, slides: hasDropped(bodies, dieResults), rerolls, entries };
    }),
  );
}

/**
 * For each sequence, the index of each of its bodies among the film's movers. Sequences of one roll share the dice of
 * their first throw, and a die that a round throws again stays one mover. The last sequence's dice are numbered first,
 * to match the report.
 */
export function moversOf(sequences: Sequence[]): number[][] {
  const firstOfRoll = new Map<string, number[]>();
  let count = 0;
  const numbered = ({ bodies, rounds, restPoints }: Sequence): number[] => {
    const shared = firstOfRoll.get(rounds[0].roll.text);
    const movers: number[] = [];
    for (const [die, body] of bodies.entries()) {
      if (restPoints.length > 1 && body.replaces !== undefined) movers.push(movers[body.replaces]);
      else movers.push(shared && body.throwIndex === 0 ? shared[die] : count++);
    }
    firstOfRoll.set(rounds[0].roll.text, shared ?? movers);
    return movers;
  };
  const last = numbered(sequences[sequences.length - 1]);
  return [...sequences.slice(0, -1).map(numbered), last];
}
