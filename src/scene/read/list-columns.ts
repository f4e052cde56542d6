import { InputError } from '../../core/errors.ts';
import type { Line } from './rows.ts';

/** Which rows of a spreadsheet are a list's entries, and the indices of its columns. */
interface ListColumns {
  rows: Line[];
  texts: number;
  weights?: number;
  warnings: string[];
}

const TEXT_HEADING =
  /^(text|(user ?)?name|choice|option|entry|entrie|entrant|handle|participant|nombre|nom|nome|namen|имя|名前)s?$/i;
const WEIGHT_HEADING =
  /^(weight|ticket|entries|chance|count|odds|copies|qty|quantity|vote|peso|poids|gewicht|вес|重み)s?$/i;
/** Of a column that only numbers the rows. */
const INDEX_HEADING = /^(#|no\.?|nr\.?|id|row|index|roll|1?d\d+)$/i;
/** With fewer rows, 1, 2, 3 may well be weights. */
const FEWEST_NUMBERED_ROWS = 5;
/** A header may have a table's title above it. */
const MOST_TITLE_ROWS = 2;

/** Whether a cell is meant as a number, right or wrong. */
export const isNumeric = (cell = ''): boolean => /^[+-]?\d[\d\s.,'’]*%?$/.test(cell.normalize('NFKC'));

const singular = (word: string): string => word.toLowerCase().replace(/s$/, '');

/** Finds the text and the weights by their headings, or else by what they hold. `name` is the file's, less its ending. */
export function columnsOf(all: Line[], file: string, name: string): ListColumns {
  const filled = ({ cells }: Line): string[] => cells.filter(Boolean);
  const belowTitle = all.slice(0, MOST_TITLE_ROWS + 1).findIndex((row) => filled(row).length > 1);
  const hasTitle = belowTitle > 0 && all[belowTitle].cells.some((cell) => WEIGHT_HEADING.test(cell));
  const lines = all.slice(hasTitle ? belowTitle : 0);
  if (lines.length === 0) return { rows: [], texts: 0, warnings: [] };
  const [first, ...others] = lines;
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const used = [...Array(width).keys()].filter((column) => lines.some(({ cells }) => cells[column]));
  const stray = lines.find(({ cells }) => cells.slice(first.cells.length).some(Boolean) && cells.length > 2);
  if (stray) {
    const fault = `has ${stray.cells.length} cells, and line ${first.line} has ${first.cells.length}`;
    throw new InputError(`${file}:${stray.line}: ${fault}. If a text holds the delimiter, put it in quotes.`);
  }
  const heading = (column: number): string => first.cells[column] ?? '';
  const holdsNumbers = (column: number): boolean => {
    const cells = others.flatMap(({ cells }) => cells[column] || []);
    return cells.length > 0 ? 2 * cells.filter(isNumeric).length >= cells.length : isNumeric(heading(column));
  };
  const refusal = (fault: string, remedy: string): InputError =>
    new InputError(`${file}:${first.line}: ${fault}. ${remedy}`);

  const columns = used.length > 1 ? used.filter((column) => !INDEX_HEADING.test(heading(column))) : used;
  const headed = columns.length > 1 ? columns.find((column) => WEIGHT_HEADING.test(heading(column))) : undefined;
  const rest = columns.filter((column) => column !== headed);
  const named = rest.find((column) => TEXT_HEADING.test(heading(column)));
  const worded = rest.filter((column) => !holdsNumbers(column));
  const texts = named ?? worded[0] ?? rest[0] ?? used[0];
  const spare = rest.filter((column) => column !== texts);
  const isPair = columns.length === 2 && (named === undefined || holdsNumbers(spare[0]));
  const weights = headed ?? (isPair ? spare[0] : undefined);
  const isUnclear = weights === undefined ? named === undefined || spare.some(holdsNumbers) : worded.length > 1;
  if (columns.length > 2 && isUnclear && (named === undefined || weights === undefined))
    throw refusal(
      `has ${columns.length} columns`,
      'Keep one of text and one of weights, or head those "text" and "weight".',
    );

  const isKnown = (named ?? headed) !== undefined || columns.length < used.length;
  const seemsHeader =
    weights === undefined
      ? [singular(name), 'item'].includes(singular(heading(texts)))
      : holdsNumbers(weights) && /^\D*\p{L}\D*$/u.test(heading(weights));
  // Lists that were joined repeat their header.
  const rows = isKnown || seemsHeader ? others.filter(({ cells }) => cells.join() !== first.cells.join()) : lines;
  const countsRows = weights !== undefined && rows.every(({ cells }, at) => cells[weights] === String(at + 1));
  if (countsRows && headed === undefined && weights < texts && rows.length >= FEWEST_NUMBERED_ROWS)
    throw refusal('has a column that counts the rows', 'Head it "#", or if those are weights, "weight".');
  const guess = `${file}:${first.line}: is taken as the header. Head the columns "text" and "weight" to make that plain.`;
  return { rows, texts, weights, warnings: seemsHeader && !isKnown ? [guess] : [] };
}
