import type { Language } from '../../scene/language.ts';
import type { Scene } from '../../scene/schema/scene.ts';
import { seatingOf } from '../../scene/schema/seats.ts';
import type { DecidedRound } from '../rounds/decide.ts';
import type { ColoredSeat } from '../rounds/rounds.ts';
import type { Sequence } from '../rounds/sequence.ts';
import type { Schedule } from '../time/schedule.ts';
import type { TimeSpan } from '../time/timing.ts';
import type { Furniture } from './furniture.ts';

/** What the picture and the report need of a table with seats, besides its dice. */
export interface Seating {
  furniture: Furniture;
  felt: string;
  font?: string;
  bets: TimeSpan;
  /** `dice` are indices into the action's, and `restTime` is when the last of them stops. */
  seats: { seat: ColoredSeat; round: DecidedRound; wins: boolean; dice: number[]; restTime: number }[];
}

export function seatedOf(scene: Scene, furniture: Furniture, sequence: Sequence, { timing }: Schedule): Seating {
  const { bodies, rounds, restPoints } = sequence;
  const [{ bets, throws }] = timing;
  const seats = rounds.map((round, at) => {
    const dice = [...bodies.keys()].filter((die) => bodies[die].seat === at);
    const restTime = throws[bodies[dice[dice.length - 1]].throwIndex].to;
    return {
      seat: round.seat as ColoredSeat,
      round,
      wins: round.results.total === restPoints[0].total,
      dice,
      restTime,
    };
  });
  const { color: felt, font } = seatingOf(scene);
  return { furniture, felt, font, bets, seats };
}

export const winningSeats = ({ seats }: Seating): string[] =>
  seats.filter(({ wins }) => wins).map(({ seat }) => seat.name.trim());

export function winnerText(names: string[], { say, list }: Language, mostNamed = 2): string {
  if (names.length === 1) return say('wins', { winner: names[0] });
  return names.length <= mostNamed ? say('tie', { winners: list(names) }) : say('wide_tie');
}
