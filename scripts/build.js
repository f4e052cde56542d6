// Bundles the Node side into dist/ with the code that runs in Chrome and in the preview's page.
import { readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { noticesFor } from './notices.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const shared = { absWorkingDir: root, bundle: true, outdir: 'dist', logLevel: 'warning', metafile: true };

const { dependencies, optionalDependencies, peerDependencies } = JSON.parse(
  readFileSync(join(root, 'package.json'), 'utf8'),
);
/**
 * What users install is left out, and development dependencies are bundled. zod is both: the published types need it,
 * and its many files load far more slowly than a bundle.
 */
const external = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies }).filter(
  (name) => name !== 'zod',
);

/** Rapier holds its WebAssembly as base64 and decodes that in JavaScript. This reads its .wasm file instead. */
const rapierFromFile = {
  name: 'rapier',
  setup(bundle) {
    bundle.onLoad({ filter: /rapier\.mjs$/ }, ({ path }) => {
      const parts = readFileSync(path, 'utf8').split(/\w+\.toByteArray\("AGFzbQ[^"]+"\)\.buffer/);
      if (parts.length !== 2) throw new Error(`${path} does not hold its WebAssembly as expected.`);
      const imports = "import { readFileSync } from 'node:fs'; import wasmFile from './rapier_wasm3d_bg.wasm';";
      return {
        contents: imports + parts.join('readFileSync(new URL(wasmFile, import.meta.url))'),
        resolveDir: dirname(path),
      };
    });
  },
};

/** Leaves out the parts of puppeteer that a render never uses, and that would more than double its load time. */
const slimPuppeteer = {
  name: 'puppeteer',
  setup(bundle) {
    const stub = { path: 'unused', namespace: 'stub' };
    bundle.onLoad({ filter: /./, namespace: 'stub' }, () => ({ contents: 'module.exports = {};' }));
    bundle.onResolve({ filter: /^yargs|^\.\.\/bidi\// }, () => stub);
    // Only the download needs proxies. It gets the CommonJS copy of @puppeteer/browsers, and the launcher the ES one.
    bundle.onResolve({ filter: /^proxy-agent$/ }, ({ kind }) => (kind === 'require-call' ? undefined : stub));
    bundle.onResolve({ filter: /^@puppeteer\/browsers$/ }, ({ path, importer }) =>
      importer.endsWith('download.ts') ? { path: createRequire(import.meta.url).resolve(path) } : undefined,
    );
  },
};

// Chunks are named by their content, so old ones would pile up. The types, which are slow to generate, are kept.
for (const old of globSync('dist/*', { cwd: root, absolute: true })) unlinkSync(old);
const builds = await Promise.all([
  build({
    ...shared,
    entryPoints: {
      cli: 'src/cli/main.ts',
      index: 'src/index.ts',
      'compile-thread': 'src/jobs/batch/compile-thread.ts',
    },
    platform: 'node',
    target: 'node20',
    format: 'esm',
    external,
    mainFields: ['module', 'main'],
    plugins: [rapierFromFile, slimPuppeteer],
    loader: { '.wasm': 'file' },
    // Bundled CommonJS packages call `require`.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    // Rapier tests whether these exist, which would make Node load all of `fetch`.
    define: { Request: 'undefined', Response: 'undefined' },
    minifyWhitespace: true,
    // Each command then loads only the packages that it needs.
    splitting: true,
    sourcemap: true,
  }),
  build({
    ...shared,
    entryPoints: ['src/renderer/page/page.ts', 'src/renderer/page/relay.ts'],
    platform: 'browser',
    format: 'iife',
    minifyWhitespace: true,
  }),
  build({
    ...shared,
    entryPoints: ['ts', 'css', 'html'].map((kind) => `src/preview/page/preview.${kind}`),
    loader: { '.html': 'copy' },
  }),
]);
const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync(join(root, 'dist', 'THIRD-PARTY-NOTICES.txt'), noticesFor(root, inputs));
