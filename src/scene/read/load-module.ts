import { readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createJiti, type ModuleCache } from 'jiti';
import { packageRoot } from '../../machine/package-root.ts';
import { isFile } from './files.ts';

const OWN_FILE = /\.([cm]?[jt]s|json)$/i;
const REQUIRED = /\brequire\(\s*["'`]([^"'`]+)/g;
/** A text that is an argument of a call, as in `readFileSync('names.txt')`. */
const ARGUMENT = /[(,]\s*(["'`])([^"'`\n]+)\1(?=\s*[,)])/g;

/**
 * Runs a module, and gives its exports. The user's own files are read afresh and transpiled, even those that Node could
 * import, since Node would never read them again. They are added to `imports`, with the files that they name in a call.
 */
export function loadModule(source: string, filename: string, imports: Set<string>): unknown {
  const cache: ModuleCache = {};
  const loaded = new Map<string, unknown>();

  function load(path: string, async: boolean): unknown {
    // In a cycle, a module sees what the other has exported so far.
    if (cache[path] && !cache[path].loaded) return cache[path].exports;
    if (!loaded.has(path)) {
      const text = readFileSync(path, 'utf8').replace(/^\ufeff/, '');
      loaded.set(path, /\.json$/i.test(path) ? parseJson(text, path) : run(text, path, async));
    }
    return loaded.get(path);
  }

  function run(text: string, path: string, async: boolean): unknown {
    for (const [, , named] of text.matchAll(ARGUMENT)) {
      for (const file of [resolve(dirname(path), named), resolve(named)].filter(isFile)) imports.add(file);
    }
    const required = [...text.matchAll(REQUIRED)].map(([, id]) => id);
    function pathOf(id: string): string | undefined {
      const isOwn = (/^(\.|file:)/.test(id) || isAbsolute(id)) && !id.includes('node_modules');
      const url = isOwn ? jiti.esmResolve(id, { try: true }) : undefined;
      const file = url && fileURLToPath(url);
      if (file) imports.add(file);
      return file && OWN_FILE.test(file) ? file : undefined;
    }
    const jiti = createJiti(path, {
      // With the alias, a scene can import from 'dicereel' in a folder that has not installed it.
      alias: { dicereel: join(packageRoot, 'dist', 'index.js') },
      nativeModules: ['dicereel'],
      moduleCache: false,
      fsCache: false,
      interopDefault: false,
      virtualModules: new Proxy(
        {},
        {
          has: (_, id: string) => pathOf(id) !== undefined,
          get(_, id: string) {
            const file = pathOf(id) as string;
            return required.includes(id) ? load(file, false) : asNamespace(load(file, async));
          },
        },
      ),
    });
    return jiti.evalModule(text, { filename: path, async, cache, forceTranspile: true });
  }

  return run(source, filename, true);
}

function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}

/** JSON and CommonJS as `import` sees them: the whole is the default export. */
function asNamespace(exported: unknown): unknown {
  if (exported instanceof Promise) return exported.then(asNamespace);
  return Object(exported).__esModule ? exported : { ...Object(exported), default: exported };
}
