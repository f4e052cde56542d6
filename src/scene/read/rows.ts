import { dirname, resolve } from 'node:path';
import { parse } from 'csv-parse/sync';
import { InputError } from '../../core/errors.ts';
import { trim } from './coerce.ts';
import { decodeText } from './decode.ts';
import { readBytes } from './files.ts';
import { type Key, splitKey } from './key-schema.ts';
import { keyFault, type Setting } from './settings.ts';

export interface Row {
  /** The row's place, as errors name it: `rows.csv:4`. */
  origin: string;
  /** From 1, not counting blank rows. */
  number: number;
  name?: string;
  settings: Setting[];
  /** Why the row cannot be used. */
  fault?: string;
}

export interface Line {
  cells: string[];
  line: number;
}

/** In a file of one column every delimiter ties and the first wins, so it is the one least likely to cut a value. */
const DELIMITERS = ['\t', ';', '|', ','];
const MAX_TITLE_ROWS = 30;
const NAME = 'name';

/** `Dice.Color`, `dice color` and `Throw Roll Time` all name keys. */
function columnKey(heading: string): Key {
  const words = heading.toLowerCase().replace(/\s*\.\s*/g, '.');
  const spellings = [words, words.replace(/\s+/, '.')].map((name) => splitKey(name.replace(/[\s-]+/g, '_')));
  return spellings.find((key) => !keyFault(key)) ?? spellings[0];
}

const isName = (heading: string): boolean => heading.toLowerCase() === NAME;
const isComment = (heading: string): boolean => heading.startsWith('#');
const isKnown = (heading: string): boolean => heading !== '' && (isName(heading) || !keyFault(columnKey(heading)));

/** The rows that are not blank. */
export function splitCells(text: string, delimiter: string, limit?: number): Line[] {
  // Without `trim`, a space typed after a delimiter would make the quote behind it part of the value.
  const options = { delimiter, trim: true, relax_column_count: true, relax_quotes: true, info: true, to: limit };
  const records = parse(text, options) as unknown as { record: string[]; info: { lines: number } }[];
  return records
    .map(({ record }, at) => ({ cells: record.map(trim), line: (records[at - 1]?.info.lines ?? 0) + 1 }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** The header is the early row, under any delimiter, that names the most keys. What is above it is a title. */
function findHeader(text: string): { delimiter: string; line: number } | undefined {
  const candidates = DELIMITERS.flatMap((delimiter) => {
    try {
      const lines = splitCells(text, delimiter, MAX_TITLE_ROWS);
      return lines.map(({ cells, line }) => ({ delimiter, line, known: cells.filter(isKnown).length }));
    } catch {
      return [];
    }
  });
  return candidates.filter(({ known }) => known > 0).sort((a, b) => b.known - a.known)[0];
}

export function readSheetText(file: string, encoding?: string): string {
  const bytes = readBytes(file, 20);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') throw new InputError(`${file} is a workbook. Save it as CSV.`);
  return decodeText(bytes, file, encoding);
}

function readLines(file: string, encoding?: string): Line[] {
  const text = readSheetText(file, encoding);
  try {
    const header = findHeader(text);
    if (header) return splitCells(text, header.delimiter).filter(({ line }) => line >= header.line);
    splitCells(text, ',');
  } catch (error) {
    throw new InputError(`${file} is not valid CSV. ${(error as Error).message}.`);
  }
  throw new InputError(`${file} has no header. Its first row should name scene keys, such as: name,roll,caption.text`);
}

function checkHeader(file: string, { cells, line }: Line): void {
  const keys = cells.map((heading) => columnKey(heading).join('.'));
  const faults = cells.flatMap((heading, at) => {
    if (heading === '' || isComment(heading)) return [];
    if (keys.indexOf(keys[at]) < at) return `the column ${heading} is there twice. Keep one.`;
    return isName(heading) ? [] : (keyFault(columnKey(heading))?.message ?? []);
  });
  if (faults.length === 0) return;
  const lines = faults.map((fault) => `${file}:${line}: ${fault}`);
  throw new InputError([...lines, 'To keep a column for your own remarks, start its heading with #.'].join('\n'));
}

/** The rows of a spreadsheet whose columns are scene keys and `name`. An empty cell sets nothing. */
export function readRows(file: string, encoding?: string): Row[] {
  const [header, ...below] = readLines(file, encoding);
  checkHeader(file, header);
  const keys = header.cells.map(columnKey);
  const folder = dirname(resolve(file));
  // Concatenated exports repeat their header.
  const lines = below.filter(({ cells }) => cells.join() !== header.cells.join());
  if (lines.length === 0) throw new InputError(`${file} has no rows under its header.`);
  return lines.map(({ cells, line }, index) => {
    const row: Row = { origin: `${file}:${line}`, number: index + 1, settings: [] };
    cells.forEach((value, at) => {
      if (value === '' || isComment(header.cells[at] ?? '')) return;
      if (!header.cells[at])
        row.fault = `${row.origin}: "${value}" is under no heading. If a cell holds the delimiter, put it in quotes.`;
      else if (isName(header.cells[at])) row.name = value;
      else row.settings.push({ key: keys[at], value, origin: row.origin, folder });
    });
    return row;
  });
}
