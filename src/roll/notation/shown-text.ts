import { nameKey } from '../../dice/symbols.ts';
import type { Scanner } from './scanner.ts';
import type { Pool, Span } from './syntax.ts';

/** Collects the edits that turn a roll as written into the roll that a caption shows. */
export class ShownText {
  private readonly edits: (Span & { replacement: string })[] = [];

  constructor(private readonly scanner: Scanner) {}

  /** Leaves out all that was taken since `start`. */
  hide(start: number): void {
    this.edits.push({ start, end: this.scanner.end, replacement: '' });
  }

  /** Shows `3{combat}` as "3 combat dice", and `2{brass:d6}` as "2d6". */
  spellOut({ span, count, die: { name } }: Pool): void {
    const hasRule = /^[\w!<>=]/.test(this.scanner.text.slice(span.end));
    const kind = nameKey(name).replace(/ dic?e$/, '');
    const words = `${count} ${kind} ${count === 1 ? 'die' : 'dice'}${hasRule ? ' ' : ''}`;
    while ((this.edits.at(-1)?.start ?? -1) >= span.start) this.edits.pop();
    this.edits.push({ ...span, replacement: /^d\d+$/i.test(name) ? count + name : words });
  }

  /** The edited text of all that has been taken. */
  get text(): string {
    let text = this.scanner.remaining.slice(0, this.scanner.end);
    for (const edit of this.edits.toReversed())
      text = text.slice(0, edit.start) + edit.replacement + text.slice(edit.end);
    return text.trim().replace(/ {4,}/, ' ');
  }
}
