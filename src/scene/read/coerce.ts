import namedColors from 'color-name';
import { UNITS, type Unit } from '../schema/units.ts';
import { alternatives, isRecord, type Key, type KeySchema, takesNumber } from './key-schema.ts';
import { splitTexts } from './list.ts';
import { tryParseToml } from './parse-toml.ts';

/** Removes the white space at the ends, and the zero-width spaces, that come with pasted text. */
export const trim = (written: string): string => written.replaceAll('\u200b', '').trim();

/** "1,000" is a thousand in one country and one in the next. */
export const isAmbiguous = (written: string, isWhole: boolean): boolean =>
  (isWhole ? /^[+-]?[1-9]\d{0,2},000$/ : /^[+-]?[1-9]\d*,\d{3}$/).test(written);

/**
 * Reads a number and its unit; undefined if it is ambiguous. A unit of another kind is refused, never dropped. A whole
 * number may have thousands separators.
 */
export function readNumber(written: string, unit?: Unit, isWhole = false): number | undefined {
  const plain = written.normalize('NFKC').replace('\u2212', '-').toLowerCase();
  if (isAmbiguous(plain, isWhole)) return undefined;
  // "2.000" is two, as it is without the quotes.
  const hasThousands = /^[+-]?[1-9]\d{0,2}(?!\.000$)([ ,.'’]\d{3})+$/.test(plain);
  if (isWhole && hasThousands) return Number(plain.replace(/[ ,.'’]/g, ''));
  const match = /^([+-]?(?:\d+\.?\d*|\.\d+|\d+,\d+)(?:e[+-]?\d+)?)\s*([a-z°%]*)$/.exec(plain);
  if (!match || isAmbiguous(match[1], isWhole)) return undefined;
  const units: Record<string, number> = unit ? UNITS[unit] : {};
  if (match[2] && !Object.hasOwn(units, match[2])) return undefined;
  const number = Number(match[1].replace(',', '.'));
  return match[2] ? Number((number * units[match[2]]).toPrecision(12)) : number;
}

function readColor(written: string): string | undefined {
  const name = written.toLowerCase().replace(/\s/g, '');
  const channels = Object.hasOwn(namedColors, name)
    ? namedColors[name as keyof typeof namedColors]
    : /^rgb\((\d+),(\d+),(\d+)\)$/.exec(name)?.slice(1).map(Number);
  if (channels?.every((level) => level < 256)) {
    return `#${channels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
  }
  if (/^#[0-9a-f]{3}$/.test(name)) return name.replace(/\w/g, '$&$&');
  return /^#?[0-9a-f]{6}$/.test(name) ? `#${name.slice(-6)}` : undefined;
}

function readBoolean(written: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(written)) return true;
  return /^(false|no|off|none)$/i.test(written) ? false : undefined;
}

/** A TOML value written on one line, such as `[1, 2]` or `{ type = "mug" }`. */
export const readInline = (written: string): unknown => tryParseToml(`value = ${written}`)?.value;

/** A hyphen at the start is a sign, as in "-z". */
const foldName = (name: string): string => name.toLowerCase().replace(/(?<!^)[\s_-]+/g, '');

const isDisplayed = (schema: KeySchema): boolean => alternatives(schema).some(({ shown }) => shown);

/** A flag or a cell cannot easily hold a line break, so in displayed text `\n` is one, and `\\n` escapes it. */
export const withLineBreaks = (value: unknown, schema: KeySchema): unknown =>
  typeof value === 'string' && isDisplayed(schema)
    ? value.replace(/\\(\\?)n/g, (_, kept) => (kept ? '\\n' : '\n'))
    : value;

function fromText(original: string, schema: KeySchema, key: Key): unknown {
  const written = trim(original);
  if (schema.color) return readColor(written);
  if (schema.enum) return schema.enum.find((name) => foldName(name) === foldName(written));
  if (schema.type === 'number' || schema.type === 'integer')
    return readNumber(written, schema.unit, schema.type === 'integer');
  if (schema.type === 'boolean') return readBoolean(written);
  if (schema.type === 'object') return written.startsWith('{') ? readInline(written) : undefined;
  if (schema.type === 'array') {
    if (written.startsWith('[')) return readInline(written);
    const items = written.replace(/\s*[,;]$/, '');
    if (schema.items && isDisplayed(schema.items)) return splitTexts(items);
    return items.split(items.includes(';') ? ';' : /\s*,\s*|\s+/);
  }
  if (key.join('.') === 'film.size') return written.replace(/\s*[x×*]\s*/i, 'x').replace(/\s*px$/i, '');
  if (schema.const !== undefined)
    return foldName(written) === foldName(String(schema.const)) ? schema.const : undefined;
  return key.at(-1) === 'text' ? original : written;
}

function fromOther(value: unknown, schema: KeySchema, key: Key): unknown {
  if (key.join('.') === 'film.size') {
    if (isRecord(value) && Object.keys(value).length === 2) return `${value.width}x${value.height}`;
    if (Array.isArray(value)) return value.join('x');
  }
  const isFreeText = schema.type === 'string' && !schema.color && !schema.enum;
  if (isFreeText && value instanceof Date) return value.toISOString();
  if (isFreeText && (typeof value === 'number' || typeof value === 'bigint')) return String(value);
  if (schema.items && typeof value === 'number') return [value];
  return undefined;
}

/** Converts a value as people write it to the schema's form. What cannot be read is left for the schema to refuse. */
export function coerce(value: unknown, schema: KeySchema, key: Key): unknown {
  const options = alternatives(schema);
  if (typeof value === 'number' && takesNumber(schema)) return value;
  const read = options
    .map((option) => (typeof value === 'string' ? fromText(value, option, key) : fromOther(value, option, key)))
    .find((reading) => reading !== undefined);
  const result = read ?? value;
  // `caption = true` is the opposite of `caption = false`: the table with its defaults.
  return result === true && options.some((option) => option.const === false) ? {} : result;
}
