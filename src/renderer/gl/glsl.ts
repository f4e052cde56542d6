/** GLSL files by their path under glsl/. */
export type Library = Record<string, string>;

export interface JoinedSource {
  text: string;
  /** `#line` names a file by its index in here. */
  files: string[];
}

const PRECISE_TYPES = ['float', 'int', 'sampler2D', 'usampler2D', 'sampler3D'];
const HEADER = ['#version 300 es', ...PRECISE_TYPES.map((type) => `precision highp ${type};`)].join('\n');
/** As in C, a macro may name the file. Its value has no quotes, which GLSL does not allow. */
const INCLUDE = /^\s*#include\s+(?:"([^"]+)"|(DR_\w+))\s*$/;
const BLOCK_END = /^\s*#\s*(else|endif)\b/;

/** Joins `entries` and all that they include, each file once, keeping every line's own number. */
export function joinSource(library: Library, entries: string[], defines: Record<string, string> = {}): JoinedSource {
  const files = ['(defines)'];
  const lines = [HEADER, ...Object.entries(defines).map(([name, value]) => `#define ${name} ${value}`)];

  function append(file: string, includedAt: string): void {
    if (files.includes(file)) return;
    if (!Object.hasOwn(library, file)) throw new Error(`${includedAt}: there is no GLSL file "${file}"`);
    const id = files.push(file) - 1;
    lines.push(`#line 1 ${id}`);
    library[file].split(/\r?\n/).forEach((line, index) => {
      const [, quoted, macro] = INCLUDE.exec(line) ?? [];
      const included = quoted ?? defines[macro];
      if (included) append(included, `${file}:${index + 1}`);
      else lines.push(line);
      // A `#line` in a block that is left out has no effect.
      if (included || BLOCK_END.test(line)) lines.push(`#line ${index + 2} ${id}`);
    });
  }

  for (const entry of entries) append(entry, 'the film');
  return { text: lines.join('\n'), files };
}

/** Rewrites a compiler's `ERROR: 3:12:` as `objects/props/mug.glsl:12:`. */
export function locateErrors(log: string, { files }: JoinedSource): string {
  return log.replace(/^ERROR: (\d+):(\d+):/gm, (_, id: string, line: string) => `${files[Number(id)]}:${line}:`).trim();
}
