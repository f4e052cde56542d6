import { type AST, parseTOML } from 'toml-eslint-parser';
import { type Document, type Key, valueAt } from './document.ts';

type Container = Record<string | number, unknown>;

/** With no prototype, so that `__proto__` is a key like any other. */
const newTable = (): Container => Object.create(null);

/** A date as ISO 8601 text, with times to the millisecond. A seed may be a date, so this form decides results. */
const dateText = (written: string): string =>
  written
    .toUpperCase()
    .replace(' ', 'T')
    .replace(/(\d\d:\d\d)(:\d\d)?\.?(\d*)/, (_, time, seconds = ':00', fraction) => {
      return `${time}${seconds}.${fraction.padEnd(3, '0').slice(0, 3)}`;
    });

function scalarOf(node: AST.TOMLValue): unknown {
  if ('datetime' in node) return dateText(node.datetime);
  return node.kind === 'integer' && !Number.isSafeInteger(node.value) ? node.bigint : node.value;
}

/** Parses TOML 1.1, and keeps the line on which each key first appears. Throws the parser's own errors. */
export function parseToml(text: string): Document & { data: Container } {
  const lines = new Map<unknown, Map<string | number, number>>();

  /** Stores `value` under `key`, and makes the tables and lists on the way. Returns what is then there. */
  function put(root: Container, key: Key, value: unknown, node: AST.TOMLNode): Container {
    return key.reduce((parent: Container, step, depth) => {
      if (parent[step] === undefined) {
        const next = key[depth + 1];
        parent[step] = next === undefined ? value : typeof next === 'number' ? [] : newTable();
        lines.set(parent, (lines.get(parent) ?? new Map()).set(step, node.loc.start.line));
      }
      return parent[step] as Container;
    }, root);
  }

  function fill(table: Container, entries: (AST.TOMLKeyValue | AST.TOMLTable)[]): Container {
    for (const entry of entries) {
      const names = entry.key.keys.map((step) => (step.type === 'TOMLBare' ? step.name : step.value));
      if (entry.type === 'TOMLTable') fill(put(table, entry.resolvedKey, newTable(), entry), entry.body);
      else put(table, names, contentOf(entry.value), entry);
    }
    return table;
  }

  function contentOf(node: AST.TOMLContentNode): unknown {
    if (node.type === 'TOMLValue') return scalarOf(node);
    if (node.type === 'TOMLInlineTable') return fill(newTable(), node.body);
    const list = node.elements.map(contentOf);
    lines.set(list, new Map(node.elements.map((item, index) => [index, item.loc.start.line])));
    return list;
  }

  const data = fill(newTable(), parseTOML(text, { tomlVersion: '1.1' }).body[0].body);
  return { data, lineOf: (key) => lines.get(valueAt(data, key.slice(0, -1)))?.get(key[key.length - 1]) };
}

/** Undefined if the text is not valid TOML. */
export function tryParseToml(text: string): Container | undefined {
  try {
    return parseToml(text).data;
  } catch {
    return undefined;
  }
}
