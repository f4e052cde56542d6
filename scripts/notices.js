// Collects the licences of the packages that a build has bundled.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** A package's licence and notice files, or else the section of its README that holds the licence. */
function licenceOf(folder) {
  const read = (pattern) =>
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join('\n');
  return read(/^(licen[cs]e|notice)/i) || /^#* *licen[cs]e.*/ims.exec(read(/^readme/i))?.[0];
}

/** `inputs` are the bundled files, relative to `root`, as esbuild's metafile lists them. */
export function noticesFor(root, inputs) {
  const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const packages = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
    // puppeteer's packages have no licence file. Their copyright lines stay in the bundle, and Rapier has the terms.
    const text = licenceOf(join(root, folder)) ?? (license === 'Apache-2.0' && 'Apache License 2.0, as given above.');
    if (!text) throw new Error(`${name} is bundled, and its licence was not found.`);
    return `${name} ${version} (${license})\n\n${text.trim()}`;
  });
  // puppeteer carries copies of other libraries, each with its licence as its first comment.
  const vendored = inputs
    .filter((path) => path.includes('/third_party/'))
    .map((path) => `${path}\n\n${readFileSync(join(root, path), 'utf8').split('*/')[0].replace('/**', '').trim()}`);
  return `${['dist/ includes these packages.', ...packages, ...vendored].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}
