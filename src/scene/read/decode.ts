import { InputError } from '../../core/errors.ts';
import { lineAt } from './document.ts';

/** A file whose bytes cannot be taken as its text. */
export class DecodeError extends InputError {}

const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };

/** The standard name of the encoding that a WHATWG label stands for. */
export function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InputError(`--encoding "${label}" is unknown. Use a WHATWG label, such as windows-1252 or shift_jis.`);
  }
}

/** Ends every line in `\n`. Unless `fatal`, an invalid byte becomes U+FFFD. */
export function decode(bytes: Buffer, encoding = 'utf-8', fatal = false): string {
  // As in the WHATWG standard, a byte-order mark overrides the label.
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => bytes.toString('hex', 0, 3).startsWith(mark));
  const decoder = new TextDecoder(marked?.[1] ?? encoding, { fatal });
  // Unless it streams, Node 20 reads windows-1252 as Latin-1, and loses the euro sign and curly quotes.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return text.replace(/^\ufeff+/, '').replace(/\r\r?\n|\r/g, '\n');
}

/** The text of a user's file. Refuses one that is not in the run's encoding, or is still in a Markdown code fence. */
export function decodeText(bytes: Buffer, file: string, encoding = 'utf-8'): string {
  const refusal = (text: string, offset: number): DecodeError => {
    const example = text.includes('\0') ? `utf-16${bytes[0] === 0 ? 'be' : 'le'}` : 'windows-1252';
    return new DecodeError(
      `${file}:${lineAt(text, offset)}: is not ${encoding.toUpperCase()} text. ` +
        `Save it as UTF-8 ("CSV UTF-8" in a spreadsheet), or name its encoding, such as --encoding ${example}.`,
    );
  };
  let text: string;
  try {
    text = decode(bytes, encoding, true);
  } catch {
    text = decode(bytes, encoding);
    throw refusal(text, text.indexOf('\ufffd'));
  }
  // UTF-16 without its mark can pass as UTF-8, with a zero byte beside each Latin letter and line end.
  const zero = text.search(/^.?\0|\0\n|\n\0/);
  if (zero >= 0) throw refusal(text, zero);
  if (text.startsWith('```')) throw new DecodeError(`${file}:1: is a Markdown code fence. Delete both \`\`\` lines.`);
  return text;
}
