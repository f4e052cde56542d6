import { InputError } from '../../core/errors.ts';
import { DECIMAL_PLACES } from '../results/arithmetic.ts';
import type { Span } from './syntax.ts';

export const MAX_NUMBER = 1_000_000;
/** Characters of a long roll that an error shows on each side of the cause. */
const CONTEXT = 36;

/** An error that shows the message, then the roll with carets under the cause. */
export function rollError(text: string, { start, end }: Span, message: string): InputError {
  const from = Math.max(0, start - CONTEXT);
  const to = Math.min(end, start + CONTEXT) + CONTEXT;
  const lead = from > 0 ? '…' : '';
  const line = lead + text.slice(from, to).replace(/[\p{Cc}\s]/gu, ' ') + (to < text.length ? '…' : '');
  const carets = ' '.repeat(lead.length + start - from) + '^'.repeat(Math.max(1, Math.min(end - start, CONTEXT)));
  return new InputError(`${message}\n  ${line}\n  ${carets}`, 'roll');
}

/** Reads a roll token by token, in any letter case and with spaces anywhere between the tokens. */
export class Scanner {
  /** Just past the last token taken. */
  end = 0;
  /** The text, with spaces in place of what `extract` took. */
  remaining: string;
  private folded: string;

  constructor(readonly text: string) {
    const plain: Record<string, string> = { '×': '*', '−': '-', '–': '-', '÷': '/' };
    this.remaining = text;
    this.folded = text.replace(/[A-Z×−–÷]/g, (character) => plain[character] ?? character.toLowerCase());
  }

  /** Where the next token starts. */
  get next(): number {
    let at = this.end;
    while (/\s/.test(this.folded[at] ?? '')) at++;
    return at;
  }

  get isAfterSpace(): boolean {
    return this.next > this.end;
  }

  get done(): boolean {
    return this.next >= this.text.length;
  }

  /** `pattern` must be sticky. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.next;
    return pattern.exec(this.folded)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const token = this.peek(pattern);
    if (token !== undefined) this.end = this.next + token.length;
    return token;
  }

  /** As `take`, but returns the token as it was written, with its capitals and signs. */
  takeVerbatim(pattern: RegExp): string | undefined {
    const start = this.next;
    return this.take(pattern) === undefined ? undefined : this.remaining.slice(start, this.end);
  }

  /** Takes the first match from anywhere in the text, which then reads as if it were not there. */
  extract(pattern: RegExp): string | undefined {
    const { 0: token, index = 0 } = pattern.exec(this.folded) ?? {};
    if (token === undefined) return undefined;
    const blanked = (text: string): string =>
      text.slice(0, index) + ' '.repeat(token.length) + text.slice(index + token.length);
    [this.folded, this.remaining] = [this.folded, this.remaining].map(blanked);
    return token;
  }

  takeNumber(): number | undefined {
    const start = this.next;
    this.refuse(/\d*\.\d+/y, () => 'A roll takes whole numbers only; for one and a half, write *3/2.');
    const digits = this.take(/\d+/y);
    if (Number(digits) > MAX_NUMBER) this.fail(start, `A number in a roll may be ${MAX_NUMBER} at most.`);
    return digits === undefined ? undefined : Number(digits);
  }

  /** Takes a number with a decimal point. */
  takeDecimal(): number | undefined {
    const start = this.next;
    const digits = this.take(/\d*\.\d+/y);
    if (digits === undefined) return undefined;
    if (Number(digits) <= MAX_NUMBER && digits.split('.')[1].length <= DECIMAL_PLACES) return Number(digits);
    return this.fail(start, `A number in a roll may be ${MAX_NUMBER} at most, with ${DECIMAL_PLACES} decimal places.`);
  }

  /** Takes a face's value, which may be negative. */
  takeValue(): number | undefined {
    const negative = this.take(/-(?=\s*\d)/y);
    const value = this.takeNumber();
    return negative && value ? -value : value;
  }

  /** Throws, with carets under everything taken since `start`. */
  fail(start: number, message: string): never {
    throw rollError(this.text, { start, end: this.end }, message);
  }

  /** Throws if the pattern is next. `message` gets the token as it was written. */
  refuse(pattern: RegExp, message: (token: string) => string): void {
    const start = this.next;
    const token = this.takeVerbatim(pattern);
    if (token) this.fail(start, message(token));
  }

  /** Throws, with carets under the next token. */
  expected(what: string): never {
    const start = this.next;
    const found = this.takeVerbatim(/\p{L}+|\d+|\S/uy);
    this.fail(start, `Expected ${what}, but ${found ? `found ${JSON.stringify(found)}` : 'the roll ends'}.`);
  }
}
