import { parse as parsePath } from 'node:path';
import { Faults, InputError } from '../../core/errors.ts';
import { MAX_CHOICE_LENGTH, MAX_CHOICES } from '../schema/posts.ts';
import { readNumber, trim } from './coerce.ts';
import { columnsOf, isNumeric } from './list-columns.ts';
import { MAX_PROBLEMS, show } from './problems.ts';
import { type Line, readSheetText, splitCells } from './rows.ts';

/** A list as its file gives it. */
export interface ListFile {
  names: string[];
  weights: number[];
  warnings: string[];
}

const DELIMITERS = ['\t', ';', ','];

/** Commas and semicolons as people type them within a text: between words in "Doe, Jane", and in "$1,000". */
const TYPED_MARKS = /(?<![\d"])[,;](?= +[^\d"])|(?<=\p{Sc}\d{1,3}),(?=\d{3})|(?<=\d),(?=0\d\d)/gu;

/** Whether every row has this delimiter, or it sets off a number in some row. A file of one column has none. */
function isDelimiter(text: string, delimiter: string): boolean {
  try {
    const rows = splitCells(text, delimiter).map(({ cells }) => cells);
    return rows.every(({ length }) => length > 1) || rows.some((cells) => cells.length > 1 && cells.some(isNumeric));
  } catch {
    return false;
  }
}

const delimiterOf = (text: string): string =>
  DELIMITERS.find((delimiter) => isDelimiter(text.replace(TYPED_MARKS, ''), delimiter)) ?? '\t';

/** A text file's lines are its entries, whatever they hold, unless a spreadsheet saved it with tabs. */
function rowsOf(file: string, text: string, isSheet: boolean): Line[] {
  if (!isSheet) {
    const lines = text.split('\n').map((line, at) => ({ cells: [trim(line)], line: at + 1 }));
    return lines.filter(({ cells }) => cells[0] !== '');
  }
  // Excel reads a first line such as `sep=;` as the delimiter's name.
  const [named = '', delimiter] = /^"?sep=(.)"?$/m.exec(text.split('\n', 1)[0]) ?? [];
  const body = text.slice(named.length);
  try {
    return splitCells(body, delimiter ?? delimiterOf(body));
  } catch (error) {
    throw new InputError(`${file} is not valid CSV. ${(error as Error).message}.`);
  }
}

/** Reads one entry a line, or a spreadsheet's column of text and column of weights. Every fault names its line. */
export function readChoicesFile(file: string, encoding?: string): ListFile {
  const text = readSheetText(file, encoding);
  const { name, ext } = parsePath(file);
  const isSheet = /^\.[ct]sv$/i.test(ext) || /\S *\t+ *\S/.test(text);
  const all = rowsOf(file, text, isSheet);
  const { rows, texts, weights, warnings } = isSheet
    ? columnsOf(all, file, name)
    : { rows: all, texts: 0, weights: undefined, warnings: [] };
  const faults = new Faults();
  const refuse = (line: number, fault: string): void => faults.add(`${file}:${line}: ${fault}`);
  if (rows.length < 2)
    refuse(rows[0]?.line ?? 1, `has ${rows.length ? 'one entry' : 'no entries'}. List 2 or more, one a line.`);
  if (rows.length > MAX_CHOICES)
    refuse(rows[MAX_CHOICES].line, `is entry ${MAX_CHOICES + 1} of ${rows.length}. A list may have ${MAX_CHOICES}.`);
  const list: ListFile = { names: [], weights: [], warnings };
  for (const { cells, line } of rows) {
    const entry = (cells[texts] ?? '').replace(/[\p{Cc} ]+/gu, ' ').trim();
    const written = (weights !== undefined && cells[weights]) || '1';
    const weight = readNumber(written, undefined, true) ?? 0;
    list.names.push(entry);
    list.weights.push(weight);
    if (faults.count >= MAX_PROBLEMS) continue;
    if (entry === '') refuse(line, 'has no text. Give it some, or delete the row.');
    if (entry.length > MAX_CHOICE_LENGTH)
      refuse(line, `${show(entry)} has ${entry.length} characters. Shorten it to ${MAX_CHOICE_LENGTH}.`);
    if (!Number.isSafeInteger(weight) || weight < 1)
      refuse(line, `${show(written)} is not a weight. Write a whole number from 1 up, in plain digits.`);
  }
  faults.throwAny();
  return list;
}
