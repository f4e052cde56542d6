import { InputError } from '../../core/errors.ts';
import { readNumber } from './coerce.ts';
import type { Line } from './rows.ts';

/** Which rows of a spreadsheet are a list's entries, and the indices of its columns. */
interface ListColumns {
  rows: Line[];
  texts: number;
  weights?: number;
  warnings: string[];
}

const TEXT_HEADING =
  /^(text|(user ?)?name|choice|option|entry|entries|entrant|handle|participant|nombre|nom|nome|namen|имя|名前)s?$/i;
const WEIGHT_HEADING =
  /^(weight|tickets|entries|chance|count|odds|copies|qty|quantity|vote|peso|poids|gewicht|вес|重み)s?$/i;
/** Of a column whose numbers are no weights. */
const INDEX_HEADING = /^((.+ )?(#|no\.?|nr\.?|id)|.+ number|row|index|roll|1?d\d+|phone|age|year|zip)$/i;
const TOTAL = /^((grand )?totale?|sum(me|a|ma)?|somm[ae]|gesamt|итого|всего|合計)( .*|:)?$/i;
/** With fewer rows, 1, 2, 3 may well be weights, though 101, 102, 103 are not. */
const FEWEST_NUMBERED_ROWS = 5;
/** A header may have a table's title above it. */
const MOST_TITLE_ROWS = 2;

/** Faces of a die, as a game's table gives them: "4", "1-3" or "96–00". */
const FACES = /^(\d+)(?:\s*[-–]\s*(\d+))?$/;

/** Whether a cell is meant as a number, right or wrong. */
export const isNumeric = (cell = ''): boolean =>
  FACES.test(cell) || /^[+-]?\d[\d\s.,'’]*%?$/.test(cell.normalize('NFKC'));

/** Whether each row's number in this column is one more than the last. */
const countsUp = (rows: Line[], column: number): boolean =>
  rows.every(({ cells }, at) => /^\d+$/.test(cells[column]) && +cells[column] === +rows[0].cells[column] + at);

const singular = (word: string): string => word.toLowerCase().replace(/s$/, '');

/** The rows without a last one that only adds up the others' weights. */
function withoutTotal(rows: Line[], texts: number, weights?: number): Line[] {
  const last = rows.at(-1);
  if (!last || weights === undefined || !TOTAL.test(last.cells[texts])) return rows;
  const numbers = rows.map(({ cells }) => readNumber(cells[weights] ?? '', undefined, true) ?? 0);
  return numbers.reduce((sum, one) => sum + one) === 2 * numbers[rows.length - 1] ? rows.slice(0, -1) : rows;
}

/** The rows from the header down, if a title stands above it. */
function belowTitle(all: Line[]): Line[] {
  const wide = all.slice(0, MOST_TITLE_ROWS + 1).findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  return wide > 0 && all[wide].cells.some((cell) => WEIGHT_HEADING.test(cell)) ? all.slice(wide) : all;
}

/** If a column has ranges of faces that run on from 1, the rows with each range's length in its place. */
function withRangesAsWeights(rows: Line[], column: number): Line[] | undefined {
  let next = 1;
  const lengths = rows.map(({ cells }) => {
    const [, first, last = first] = FACES.exec(cells[column] ?? '') ?? [];
    const [from, to] = [first, last].map((face) => (face === '00' ? 100 : Number(face)));
    const length = from === next ? to - from + 1 : 0;
    next = to + 1;
    return length;
  });
  if (!lengths.every((length) => length > 0) || lengths.every((length) => length === 1)) return undefined;
  return rows.map((row, at) => ({ ...row, cells: row.cells.with(column, String(lengths[at])) }));
}

/** Finds the text and the weights by their headings, or else by what they hold. `name` is the file's, less its ending. */
export function columnsOf(all: Line[], file: string, name: string): ListColumns {
  const lines = belowTitle(all);
  if (lines.length === 0) return { rows: [], texts: 0, warnings: [] };
  const [first, ...others] = lines;
  const about = (fault: string, { line } = first): string => `${file}:${line}: ${fault}`;
  const stray = lines.find(({ cells }) => cells.slice(Math.max(2, first.cells.length)).some(Boolean));
  if (stray) {
    const fault = `has ${stray.cells.length} cells, and line ${first.line} has ${first.cells.length}`;
    throw new InputError(about(`${fault}. If a text holds the delimiter, put it in quotes.`, stray));
  }
  const width = Math.max(2, first.cells.length);
  const used = [...Array(width).keys()].filter((column) => lines.some(({ cells }) => cells[column]));
  const holdsNumbers = (column: number): boolean => {
    const cells = others.flatMap(({ cells }) => cells[column] || []);
    return cells.length > 0 && 2 * cells.filter(isNumeric).length >= cells.length;
  };
  // A row with a number in it is an entry, even if its text is "No" or "Count".
  const headings = first.cells.some(isNumeric) ? [] : first.cells;
  const headed = (pattern: RegExp): number[] => used.filter((column) => pattern.test(headings[column] ?? ''));
  const [weighted] = headed(WEIGHT_HEADING).filter((column) => holdsNumbers(column) || used.length > 1);
  const [named] = headed(TEXT_HEADING).filter((column) => column !== weighted);
  // R and pandas number the rows in a first column with no heading.
  const unheaded = headings[0] === '' && countsUp(others, 0) ? [0] : [];
  const counters = [...unheaded, ...headed(INDEX_HEADING)].filter(holdsNumbers);
  const unknown = used.filter((column) => ![weighted, named, ...counters].includes(column));

  const texts = named ?? unknown.find((column) => !holdsNumbers(column)) ?? unknown[0];
  if (texts === undefined) throw new InputError(about('has no column of text. Add one.'));
  const spare = unknown.filter((column) => column !== texts && (named === undefined || holdsNumbers(column)));
  const isText = (column: number): boolean => !lines.some(({ cells }) => isNumeric(cells[column]));
  if (
    weighted === undefined ? spare.length > 1 || spare.some(isText) : named === undefined && !spare.every(holdsNumbers)
  ) {
    const remedy = 'Keep one of text and one of weights, or head those "text" and "weight".';
    throw new InputError(about(`has ${used.length} columns. ${remedy}`));
  }
  const weights: number | undefined = weighted ?? spare[0];

  const isKnown = unknown.length < used.length;
  const seemsHeader =
    weights === undefined
      ? [singular(name), 'item'].includes(singular(headings[texts] ?? ''))
      : holdsNumbers(weights) && /^\D*\p{L}\D*$/u.test(headings[weights] ?? '');
  // Lists that were joined repeat their header.
  const rows = isKnown || seemsHeader ? others.filter(({ cells }) => cells.join() !== first.cells.join()) : lines;
  const faces = weights ?? counters[0];
  const table = withRangesAsWeights(rows, faces);
  if (table) return { rows: table, texts, weights: faces, warnings: [] };
  const countsRows = weighted === undefined && rows.length > 2 && countsUp(rows, weights);
  if (countsRows && (weights < texts || seemsHeader) && +rows[rows.length - 1].cells[weights] >= FEWEST_NUMBERED_ROWS)
    throw new InputError(about('has a column that counts the rows. Head it "#", or if those are weights, "weight".'));
  const guess =
    weights === undefined
      ? 'is taken as the header. Head the column "text" to make that plain.'
      : `is taken as the header, and ${JSON.stringify(headings[weights])} as weights. Head those "weight", or delete them.`;
  const isGuessed = seemsHeader && (weights === undefined ? !isKnown : weighted === undefined);
  return { rows: withoutTotal(rows, texts, weights), texts, weights, warnings: isGuessed ? [about(guess)] : [] };
}
