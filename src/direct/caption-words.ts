import { InputError } from '../core/errors.ts';
import type { CaptionCopy } from '../lettering/caption.ts';
import type { Action } from './action/action.ts';

/** The caption's lines, with {roll}, {total} and {values} filled in. */
export function captionLines(template: string | undefined, action: Action): CaptionCopy['lines'] {
  const roll = typeset(action.roll);
  const words = new Map([
    ['roll', roll],
    ['total', signed(action.report.total)],
    ['values', shownValues(action)],
  ]);
  // A long roll, or one with words that a font may lack, is left out unless it was asked for.
  const fallback = /^[ -~−×]{1,28}$/.test(roll) ? '{roll}\n{total}' : '{total}';
  const lines = (template ?? fallback).trim().split(/\r?\n/);
  const isFigure = (line: string): boolean => line.trim() === '{total}';
  return lines.map((line) => ({
    role: isFigure(line) ? 'figure' : lines.some(isFigure) ? 'label' : 'body',
    text: line.replace(/\{(\w+)\}/g, (written, name) => {
      const word = words.get(name);
      if (word !== undefined && action.dice.length === 0) {
        throw new InputError(`caption.text has ${written}, but the scene has no dice. Add a roll.`, 'caption.text');
      }
      if (word !== undefined) return word;
      throw new InputError(
        `caption.text has ${written}, which is unknown. Use {roll}, {total} or {values}.`,
        'caption.text',
      );
    }),
  }));
}

const signed = (value: number): string => String(value).replace('-', '−');

/** With true signs, and air around them. */
function typeset(roll: string): string {
  return roll
    .replace(/(?<=[\d)\]%!a-z])\s*([+*×/−-])\s*(?=[\d(d])/gi, ' $1 ')
    .replaceAll(' - ', ' − ')
    .replaceAll(' * ', ' × ');
}

/** A d100's two dice read as one value, and a die that does not count stands in brackets. */
function shownValues({ report, dice }: Action): string {
  const values = report.dice.flatMap(({ value, kept }, i) => {
    const { pair } = dice[i];
    const members = pair === undefined ? [i] : dice.flatMap((die, j) => (die.pair === pair ? [j] : []));
    if (members[0] !== i) return [];
    const read = members.length === 2 ? value + (report.dice[members[1]].value % 10) || 100 : value;
    return [kept ? signed(read) : `(${signed(read)})`];
  });
  return values.join(', ');
}
