import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Document } from './document.ts';
import { loadModule } from './load-module.ts';

/** The first line of the script that an error's text or stack points to. */
function lineIn(filename: string, { message = '', stack = '' }: Error): string {
  // On Windows, jiti and Node do not agree on the separator.
  const [path, text] = [filename, `${message}\n${stack}`].map((written) => written.replaceAll('\\', '/'));
  const at = text.indexOf(`${path}:`);
  return at < 0 ? '' : (/^:\d+/.exec(text.slice(at + path.length))?.[0] ?? '');
}

/** Runs a JavaScript or TypeScript module whose default export, or whose named exports, are a scene's keys. */
export async function readScript(source: string, file: string): Promise<Document> {
  const filename = resolve(file);
  const imports = new Set<string>();
  let data: unknown;
  try {
    const exported = (await loadModule(source, filename, imports)) as { default?: unknown };
    data = await (exported.default ?? { ...exported });
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    throw new InputError(`${file}${lineIn(filename, error)}: ${error.message.split('\n')[0].trim()}`);
  }
  const lines = source.split('\n');
  return {
    data,
    imports: [...imports],
    // A script's keys can be anywhere, so this guesses: the first place where the key's names appear in turn.
    lineOf(key) {
      let line = 0;
      for (const name of key.filter((step) => typeof step === 'string' && /^\w+$/.test(step))) {
        line = lines.findIndex((text, at) => at >= line && new RegExp(`\\b${name}["']?\\s*[:=(]`).test(text));
        if (line < 0) return undefined;
      }
      return line + 1;
    },
  };
}
