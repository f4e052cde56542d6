import { ParseError } from 'toml-eslint-parser';
import { InputError } from '../../core/errors.ts';
import { BACKSLASHES, CURLY_QUOTES, type Document, plainSpaces } from './document.ts';
import { parseToml, tryParseToml } from './parse-toml.ts';

const STRINGS_AND_COMMENTS = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*/g;
const MAX_ERRORS = 20;
/** Each further error costs another parse, so a file with more characters gets only its first. */
const MAX_REPARSED = 100_000;
/** The parser overflows its stack on a string of 100,000 characters. No key that is used takes one this long. */
const MAX_STRING_LENGTH = 10_000;

/** Common mistakes, recognised by the text of the line. The first that matches is reported. */
const CAUSES: [RegExp, (match: RegExpExecArray) => string | false][] = [
  [/^[^"'#]*[“”‘’„«»]|=\s*"[^"]*[“”][^"]*$/, () => CURLY_QUOTES],
  [
    /=\s*(#[0-9a-f]{3,8})\b/i,
    ([, color]) => `has a colour without quotes, where # starts a comment. Write "${color}".`,
  ],
  [/^[^"'#]*=\s*(#.*)?$/, () => 'has no value. Write one after the equals sign, on the same line.'],
  [/=\s*"[^"]*\\/, () => BACKSLASHES],
  [/^\s*([\w.]+)\s*:[^=]*$/, ([, key]) => `has a colon. TOML sets a key with an equals sign: ${key} = ...`],
  [/=\s*(-?\d+),(\d+)\s*(#.*)?$/, ([, whole, part]) => `has a decimal comma. Write ${whole}.${part}`],
  [/=\s*(True|False|TRUE|FALSE)\b/, ([, word]) => `has ${word}, which TOML writes as ${word.toLowerCase()}.`],
  [
    /=\s*([^\s"'[{#][^"#]*)/,
    ([, words]) => !tryParseToml(`a = ${words}`) && `has text without quotes. Write "${words.trim()}".`,
  ],
];

const shorten = (line: string): string => (line.length > 80 ? `${line.slice(0, 77)}...` : line);

/** The index of the line at fault, and what is wrong with it. */
function explain({ message, lineNumber }: ParseError, lines: string[]): [index: number, cause: string] {
  if (/multiple times/.test(message)) return [lineNumber - 1, 'sets a key or a table a second time. Keep one of them.'];
  // The parser notices a missing value, comma or bracket only at the next token, which may be lines further down.
  const invalid = lines.findLastIndex((line, index) => index < lineNumber && !tryParseToml(line));
  const index = invalid < 0 ? lineNumber - 1 : invalid;
  for (const [pattern, describe] of CAUSES) {
    const match = pattern.exec(lines[index].slice(0, 300));
    const cause = match && describe(match);
    if (cause) return [index, cause];
  }
  return [index, `is not valid TOML. ${message}.`];
}

/** Cuts an overlong string short, and keeps its line breaks. */
function truncated(token: string): string {
  if (token.length <= MAX_STRING_LENGTH || token[0] === '#') return token;
  return `'''${token.slice(0, MAX_STRING_LENGTH).replace(/['"\p{Cc}]/gu, '?')}${token.replace(/[^\n]/g, '')}'''`;
}

/** Reads a user's TOML. After an error in a whole `key = value` line, blanks that line and goes on to find the next. */
export function readToml(text: string, file: string): Document {
  const lines = plainSpaces(text, STRINGS_AND_COMMENTS).replace(STRINGS_AND_COMMENTS, truncated).split('\n');
  const errors: { index: number; message: string }[] = [];
  while (errors.length < (text.length > MAX_REPARSED ? 1 : MAX_ERRORS)) {
    try {
      const document = parseToml(lines.join('\n'));
      if (errors.length === 0) return document;
      break;
    } catch (error) {
      if (error instanceof RangeError) throw new InputError(`${file}: has brackets too deep or a number too long.`);
      if (!(error instanceof ParseError)) throw error;
      const [index, cause] = explain(error, lines);
      errors.push({ index, message: `${file}:${index + 1}: \`${shorten(lines[index].trim())}\` ${cause}` });
      if (!/^[^[]*[=:][^[{]*$/.test(lines[index].slice(0, 300)) || /"""|'''/.test(lines[index])) break;
      lines[index] = '';
    }
  }
  errors.sort((a, b) => a.index - b.index);
  throw new InputError(errors.map(({ message }) => message).join('\n'));
}
