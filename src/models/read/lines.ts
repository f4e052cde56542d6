import type { Pause } from '../../core/pause.ts';

const LINES_PER_PAUSE = 20_000;

/** Calls `read` with the words of each line of a text file, and the line's number. */
export async function eachLine(
  bytes: Buffer,
  pause: Pause,
  read: (words: string[], line: number) => void,
): Promise<void> {
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  const text = new TextDecoder(isUtf16 ? 'utf-16le' : 'utf-8').decode(bytes).replace(/\\\r?\n/g, ' ');
  let line = 0;
  for (const [, content] of text.matchAll(/([^\r\n#]*)[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++line % LINES_PER_PAUSE === 0) await pause();
    read(content.trim().split(/\s+/), line);
  }
}

/** Some exporters write numbers as their locale does, with a decimal comma. */
export const numberIn = (word = 'missing'): number => Number(word.includes(',') ? word.replace(',', '.') : word);
