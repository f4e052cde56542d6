import { clamp } from '../../core/vector.ts';
import { isTable, type Key } from '../read/key-schema.ts';
import { keyName } from '../read/problems.ts';
import { readChoice, readColor, readNumber, trim } from '../read/spelling.ts';
import { nearest } from '../read/suggest.ts';
import type { Unit } from '../schema/units.ts';

export interface Finding {
  key: Key;
  message: string;
  /** An error rejects the package; anything else is a warning. */
  fatal: boolean;
}

const show = (value: unknown): string =>
  (typeof value === 'string' ? JSON.stringify(value) : String(value)).slice(0, 60);

/**
 * One table of a diceset.toml. A wrong value is noted and read as missing, so that one pass finds every error; zod
 * cannot clamp or pass unknown keys with a warning, as this format asks.
 */
export class Section {
  private readonly asked = new Set<string>();

  constructor(
    private readonly data: Record<string, unknown>,
    private readonly key: Key,
    private readonly findings: Finding[],
  ) {}

  fail(name: string, message: string): undefined {
    this.note(name, message, true);
  }

  warn(name: string, message: string): void {
    this.note(name, message, false);
  }

  require(...names: string[]): void {
    for (const name of names) if (!Object.hasOwn(this.data, name)) this.fail(name, 'is missing. Add it.');
  }

  /**
   * The value, if it is present and `passes`. `wanted` says in an error what would pass. Text goes through `respell`
   * first, as in a scene.
   */
  read<T>(
    name: string,
    passes: (value: unknown) => boolean,
    wanted: string,
    respell?: (written: string) => unknown,
  ): T | undefined {
    this.asked.add(name);
    if (!Object.hasOwn(this.data, name)) return undefined;
    const value = this.data[name];
    const meant = (typeof value === 'string' ? respell?.(trim(value)) : undefined) ?? value;
    if (passes(meant)) return meant as T;
    return this.fail(name, `${typeof value === 'object' ? '' : `${show(value)} `}is not allowed. It takes ${wanted}.`);
  }

  text(name: string): string | undefined {
    return this.read(name, (value) => typeof value === 'string', 'text in quotes');
  }

  slug(name: string): string | undefined {
    const passes = (value: unknown): boolean => typeof value === 'string' && /^[a-z0-9][\w.-]{0,63}$/i.test(value);
    return this.read(name, passes, 'up to 64 letters, digits and hyphens');
  }

  choice<T extends string>(name: string, names: readonly T[]): T | undefined {
    const passes = (value: unknown): boolean => names.includes(value as T);
    return this.read(name, passes, `one of ${names.join(', ')}`, (written) => readChoice(written, names));
  }

  number(name: string, low: number, high: number, unit?: Unit): number | undefined {
    const wanted = `a number from ${low} to ${high}`;
    const value = this.read<number>(name, Number.isFinite, wanted, (written) => readNumber(written, unit));
    return value === undefined ? undefined : this.clamped(name, value, low, high);
  }

  clamped(name: string, value: number, low: number, high: number): number {
    const kept = clamp(value, low, high);
    if (kept !== value) this.warn(name, `${value} is outside ${low} to ${high}, so ${kept} is used.`);
    return kept;
  }

  /** `#rrggbb`, or `#aarrggbb` with its alpha first. */
  color(name: string): { rgb: string; alpha: number } | undefined {
    const passes = (value: unknown): boolean => typeof value === 'string' && /^#([0-9a-f]{2}){3,4}$/i.test(value);
    const hex = this.read<string>(name, passes, 'a colour such as "#7a1020"', readColor)?.toLowerCase();
    if (!hex) return undefined;
    return { rgb: `#${hex.slice(-6)}`, alpha: hex.length === 9 ? Number.parseInt(hex.slice(1, 3), 16) / 255 : 1 };
  }

  list<T>(name: string, passes: (item: unknown) => boolean, wanted: string): T[] | undefined {
    return this.read(name, (value) => Array.isArray(value) && value.every(passes), wanted);
  }

  section(name: string): Section | undefined {
    const data = this.read<Record<string, unknown>>(name, isTable, `a table, written [${name}]`);
    return data && new Section(data, [...this.key, name], this.findings);
  }

  sections(name: string): Section[] {
    const tables = this.list<Record<string, unknown>>(name, isTable, `tables, each written [[${name}]]`) ?? [];
    return tables.map((data, i) => new Section(data, [...this.key, name, i], this.findings));
  }

  /** Warns of every key that was never asked for. */
  finish(): void {
    for (const name of Object.keys(this.data).filter((written) => !this.asked.has(written))) {
      const guess = nearest(name, [...this.asked]);
      this.warn(name, `is an unknown key, and is ignored.${guess ? ` Did you mean "${guess}"?` : ''}`);
    }
  }

  private note(name: string, message: string, fatal: boolean): void {
    const key = [...this.key, name];
    const printable = keyName(key).replace(/\p{Cc}/gu, '?');
    this.findings.push({ key, message: `${printable.slice(0, 100)} ${message}`, fatal });
  }
}
