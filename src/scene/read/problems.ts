import type * as z from 'zod';
import { allowed } from './allowed.ts';
import { isAmbiguous, readNumber, trim } from './coerce.ts';
import { valueAt } from './document.ts';
import {
  alternatives,
  isRecord,
  type Key,
  type KeySchema,
  keyNames,
  rewrite,
  sceneKeys,
  schemaAt,
  takesNumber,
} from './key-schema.ts';
import { hasAmbiguousCommas } from './list.ts';
import { nearest, suggest } from './suggest.ts';

/** Something wrong with a scene or a package. Its message starts with the key. */
export interface Problem {
  key: Key;
  message: string;
}

export const MAX_PROBLEMS = 100;

/** Keys whose choices `dicereel list` describes. */
const LISTS: [RegExp, string][] = [
  [/^dice\..*material$/, 'materials'],
  [/^stage\.ground$/, 'grounds'],
  [/^stage\.preset$/, 'stages'],
  [/^stage\.props\.\d+\.type$/, 'props'],
];

export const keyName = (key: Key): string => key.join('.').replace(/\.(\d+)(?=\.|$)/g, '[$1]');

export function problemAt(key: Key, message: string): Problem {
  const name = keyName(key).replace(/\p{Cc}/gu, '?');
  return { key, message: `${name.slice(0, 100) || 'the scene'} ${message}` };
}

export function show(value: unknown): string {
  if (isRecord(value)) return '{...}';
  if (typeof value === 'function') return '(a function)';
  if (Array.isArray(value)) return value.length > 6 ? `(a list of ${value.length})` : `[${value.map(show).join(', ')}]`;
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 57)}...` : value);
}

/** Every place in the tables where a key of this name belongs. */
function placesOf(name: string, schema: KeySchema = sceneKeys, key: Key = []): string[] {
  if (key.length > 0 && keyNames(schema).includes(name)) return [keyName([...key, name])];
  const tables = alternatives(schema).flatMap((option) => Object.entries(option.properties ?? {}));
  return tables.flatMap(([step, child]) =>
    key.length === 0 && step === name ? name : placesOf(name, child, [...key, step]),
  );
}

export function unknownKey(key: Key): Problem {
  const table = key.slice(0, -1);
  const name = String(key.at(-1));
  const names = keyNames(schemaAt(table) ?? {});
  const places = placesOf(name.replace('colour', 'color'));
  const guess = places.length > 0 && !name.includes('colour') ? undefined : nearest(name, names);
  let remedy = names.length > 0 ? `The keys here are ${names.join(', ')}.` : `${keyName(table)} has no keys.`;
  if (places.length > 0) remedy = `Did you mean ${places.join(' or ')}?`;
  if (places[0] === name) remedy = `${name} belongs at the top, before the first [table].`;
  if (guess) remedy = `Did you mean "${guess}"?`;
  if (/colour/i.test(name)) remedy += ' Keys use the spelling "color".';
  return problemAt(key, `is an unknown key. ${remedy}`);
}

function wrongValue(key: Key, value: unknown, schema: KeySchema, issue: z.core.$ZodIssue): string {
  if (value === undefined && key.join() === 'roll') return 'is missing. Add a line such as roll = "1d20+5".';
  if (value === undefined) return `is missing. It takes ${allowed(schema)}.`;
  const hasOwnMessage =
    issue.code === 'custom' || (issue.code === 'invalid_format' && !alternatives(schema).some(({ color }) => color));
  if (hasOwnMessage) return `${show(value)} ${issue.message}`;
  const names = alternatives(schema).flatMap((option) => option.enum ?? []);
  if (names.length > 0 && typeof value === 'string') {
    const list = LISTS.find(([pattern]) => pattern.test(key.join('.')))?.[1];
    return `${show(value)} is unknown. ${suggest(value, names)}${list ? ` (dicereel list ${list})` : ''}`;
  }
  const isNumeric = /number|integer/.test(schema.type ?? '');
  if (typeof value === 'string' && isNumeric && isAmbiguous(value, schema.type === 'integer'))
    return `${show(value)} could be thousands or a fraction. Write it with no mark, or with fewer decimals.`;
  if (typeof value === 'string' && schema.items && hasAmbiguousCommas(value))
    return `${show(value)} has a comma that could be part of a number. Separate the items with semicolons, or put each in quotes.`;
  if (isRecord(value) && schema.items && keyNames(schema.items).length > 0)
    return `is one table, and must be a list of tables. In TOML, write [[${key.filter((step) => typeof step === 'string').join('.')}]].`;
  const isOutOfRange = typeof value === 'number' && (issue.code === 'too_big' || issue.code === 'too_small');
  return `${show(value)} is ${isOutOfRange ? 'out of range' : 'not allowed'}. It takes ${allowed(schema)}.`;
}

/** The percentages within a refused value that stand where only a plain number may. */
function misplacedPercentages(value: unknown, under: Key, underSchema: KeySchema): Problem[] {
  const problems: Problem[] = [];
  const visit = (part: unknown, schema: KeySchema, key: Key): unknown => {
    const number = typeof part === 'string' && /[%％]/.test(part) ? readNumber(trim(part), 'ratio') : undefined;
    if (number === undefined || !takesNumber(schema)) return part;
    const remedy = `Write ${number}, or the number that you mean.`;
    problems.push(problemAt(key, `${show(part)} is not allowed: this key takes no percentage. ${remedy}`));
    return part;
  };
  rewrite(value, under, visit, underSchema);
  return problems;
}

/** Turns zod's issues with `data` into messages. */
export function explain(issues: z.core.$ZodIssue[], data: unknown, root: KeySchema, under: Key = []): Problem[] {
  return issues.slice(0, MAX_PROBLEMS).flatMap((issue) => {
    const key = [...under, ...(issue.path as Key)];
    if (issue.code === 'unrecognized_keys')
      return issue.keys.slice(0, MAX_PROBLEMS).map((name) => unknownKey([...key, name]));
    const value = valueAt(data, key);
    if (issue.code === 'invalid_union' && isRecord(value)) {
      // The alternative that was meant is the one that got as far as the table's keys.
      const meant = issue.errors.find((found) => found.every((one) => one.path.length > 0 || 'keys' in one));
      if (meant) return explain(meant, data, root, key);
    }
    const schema = schemaAt(key, root) ?? {};
    const percentages = misplacedPercentages(value, key, schema);
    return percentages.length > 0 ? percentages : problemAt(key, wrongValue(key, value, schema, issue));
  });
}
