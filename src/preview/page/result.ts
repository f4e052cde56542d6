import type { DieReport, OutcomeReport, RollReport } from '../../core/report.ts';

function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function chip({ type, label, kept, held }: DieReport): HTMLElement {
  const face = label || 'blank';
  const made = kept ? make('li', 'die', held ? `${face} held` : face) : make('li', 'die dropped', `${face} dropped`);
  return Object.assign(made, { title: type });
}

const row = (heading: string, dice: DieReport[], total: number, outcome?: OutcomeReport): HTMLElement =>
  make(
    'div',
    'roll',
    make(
      'p',
      '',
      make('span', '', heading),
      ' ',
      make('strong', '', `Total ${total}${outcome ? `: ${outcome.text}` : ''}`),
    ),
    make('ul', '', ...dice.map(chip)),
  );

/** One row for each total, with the dice that make it. */
function totalRows({ roll, dice, total, seats, repeats, rounds, outcome }: RollReport): HTMLElement[] {
  if (seats) {
    return seats.map((seat) =>
      row(
        `${seat.name}${seat.winner ? ' wins' : ''}: ${seat.roll}`,
        seat.dice.map((die) => dice[die]),
        seat.total,
      ),
    );
  }
  if (rounds)
    return rounds.map((round) => row(`${round.label}: ${round.roll}`, round.dice, round.total, round.outcome));
  if (repeats) return repeats.map((one, index) => row(`Throw ${index + 1}: ${roll}`, one.dice, one.total, one.outcome));
  return dice.length > 0 ? [row(roll, dice, total, outcome)] : [];
}

export const resultRows = (report: RollReport): HTMLElement[] => [
  ...totalRows(report),
  ...(report.ending ? [make('div', 'roll', make('p', '', make('strong', '', report.ending)))] : []),
];
