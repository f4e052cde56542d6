import * as jsonc from 'jsonc-parser';
import { InputError } from '../../core/errors.ts';
import { BACKSLASHES, CURLY_QUOTES, type Document, lineAt, plainSpaces } from './document.ts';

const STRINGS = /"(?:[^"\\\n]|\\.)*"/;

function explain(text: string, { error, offset, length }: jsonc.ParseError): string {
  const code = jsonc.printParseErrorCode(error);
  const token = text.slice(offset, offset + Math.min(length, 80));
  if (/[“”‘’„«»]/.test(token)) return `\`${token}\` ${CURLY_QUOTES}`;
  if (/InvalidEscape|InvalidUnicode/.test(code)) return `\`${token}\` ${BACKSLASHES}`;
  if (code === 'InvalidSymbol') return `\`${token}\` is not valid JSON, which wants keys and text in double quotes.`;
  return `this is not valid JSON: ${code.replace(/\B[A-Z]/g, ' $&').toLowerCase()}.`;
}

/** Finds keys that are set twice, where JSON would silently keep the last. */
function repeatedKeys({ type, children = [] }: jsonc.Node): jsonc.Node[] {
  const seen = new Set<string>();
  const names = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  return [...names.filter(({ value }) => seen.has(value) || !seen.add(value)), ...children.flatMap(repeatedKeys)];
}

function parse(text: string, file: string): jsonc.Node {
  const errorAt = (offset: number, fault: string) => new InputError(`${file}:${lineAt(text, offset)}: ${fault}`);
  const errors: jsonc.ParseError[] = [];
  const root = jsonc.parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (!root && errors.length === 0) throw new InputError(`${file}: is empty.`);
  if (!root || errors.length > 0) throw errorAt(errors[0].offset, explain(text, errors[0]));
  const [repeated] = repeatedKeys(root);
  if (repeated) throw errorAt(repeated.offset, `"${repeated.value}" is set a second time. Keep one.`);
  return root;
}

/** Reads a JSON scene, allowing comments and trailing commas. */
export function readJson(written: string, file: string): Document {
  const text = plainSpaces(written, STRINGS);
  try {
    const root = parse(text, file);
    return {
      data: jsonc.getNodeValue(root),
      lineOf(key) {
        const node = key.length > 0 ? jsonc.findNodeAtLocation(root, key) : undefined;
        return node && lineAt(text, (node.parent?.type === 'property' ? node.parent : node).offset);
      },
    };
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`${file}: its brackets are nested too deeply for a scene.`);
    throw error;
  }
}
