import type { DieReport, RepeatReport, RollReport, SeatReport } from '../core/report.ts';
import { partsInWords, symbolsInWords } from '../throw/rounds/tally.ts';

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Aligns rows of a name and a text. */
export function columns(rows: string[][]): string[] {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `${name.padEnd(width)}  ${text}`.trimEnd());
}

export const describeRenderer = (renderer: string, hardware: boolean): string =>
  `${renderer} (${hardware ? 'hardware' : 'software'})`;

const facesOf = (dice: DieReport[]): string =>
  dice
    .map(({ type, label, kept, held }) => `${type} ${label || 'blank'}${held ? ' (held)' : kept ? '' : ' (dropped)'}`)
    .join(', ');

export const oneLine = (text: string): string => text.replace(/[\p{Cc}\s]+/gu, ' ');

const describeTotal = ({ total, forced }: Pick<RepeatReport, 'total' | 'forced'>): string =>
  `${total}${forced ? ' (forced)' : ''}`;

const describeRound = ({ dice, outcome, ...round }: RepeatReport): string =>
  `${describeTotal(round)}: ${facesOf(dice) || 'no throw'}${outcome ? `; ${oneLine(outcome.text)}` : ''}`;

export function rollRows(report: RollReport): string[][] {
  const { seed, dice, repeats = [], rounds = [], outcome, symbols, parts, seats, winner, ending } = report;
  const seatRow = (seat: SeatReport) => [
    seat.name,
    `${seat.total}${seat.winner ? ' (wins)' : ''}: ${facesOf(seat.dice.map((die) => dice[die]))}; ${seat.reading}`,
  ];
  if (seats) return [['seed', seed], ...seats.map(seatRow)];
  if (dice.length === 0) return [['seed', seed]];
  return [
    ['roll', `${report.roll}: ${report.reading}`],
    ['seed', seed],
    ...repeats.map((repeat, i) => [`throw ${i + 1}`, describeRound(repeat)]),
    ...rounds.map((round) => [oneLine(round.label), describeRound(round)]),
    ['dice', facesOf(dice)],
    ...(symbols ? [['symbols', oneLine(symbolsInWords(report) || 'none')]] : []),
    ...(parts ? [['parts', oneLine(partsInWords({ parts }))]] : []),
    ['total', describeTotal([...repeats, ...rounds].findLast((round) => round.dice.length > 0) ?? report)],
    ...(outcome ? [['outcome', oneLine(outcome.text)]] : []),
    ...(winner ? [['winner', oneLine(winner.join(', ')) || 'none']] : []),
    ...(ending ? [['ending', oneLine(ending)]] : []),
  ];
}

export function passTable(passTimes: Record<string, number>): string[] {
  const slowestFirst = Object.entries(passTimes).sort(([, a], [, b]) => b - a);
  return columns(slowestFirst.map(([pass, ms]) => [`pass ${pass}`, `${ms.toFixed(0).padStart(7)} ms`]));
}
