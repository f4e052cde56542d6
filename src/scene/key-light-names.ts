/** The names by which a user's GLSL reads the key light: each one's type, and its uniform in lib/key-light.glsl. */
const NAMES = new Map([
  ['uKeyDir', { type: 'vec3', uniform: 'drKeyDirection' }],
  ['uKeyCol', { type: 'vec3', uniform: 'drKeyColor' }],
  ['uKey', { type: 'float', uniform: 'drKeyStrength' }],
]);

const UNIFORMS = /\b(uniform[ \t]+(?:\w+p[ \t]+)?(\w+)[ \t]+)([\w, \t]+);/g;
const INNERMOST_BRACKETS = /\{[^{}]*\}|\([^(){}]*\)/g;
/** A preprocessor directive. It captures the name of a `#define`. */
const DIRECTIVE = /^[ \t]*#[ \t]*(?:define[ \t]+(\w+))?(?:.*\\\n)*.*/gm;

/** Drops a user's own declarations of these uniforms, which nothing would set. Lines keep their numbers. */
export const withoutUniforms = (source: string, dropped: string[]): string =>
  source.replace(UNIFORMS, (declaration, start: string, type: string, list: string) => {
    const names = list.split(',');
    const others = names.filter((name) => !dropped.includes(name.trim()) || NAMES.get(name.trim())?.type !== type);
    if (others.length === names.length) return declaration;
    return others.length > 0 ? `${start}${others.join(',')};` : '';
  });

/** What is outside every bracket. A name appears there only if the file declares it. */
function topLevel(code: string): string {
  const outer = code.replace(INNERMOST_BRACKETS, ' ');
  return outer === code ? code : topLevel(outer);
}

/** The names that `code` uses and does not declare, except as a uniform. `code` has no comments. */
export function keyNamesIn(code: string): string[] {
  const rest = withoutUniforms(code, [...NAMES.keys()]);
  const declarations = topLevel(rest.replace(DIRECTIVE, '$1'));
  return [...NAMES.keys()].filter((name) => {
    const word = new RegExp(`\\b${name}\\b`);
    return word.test(rest) && !word.test(declarations);
  });
}

/** A file that gives `names` their values, and then includes the user's. */
export const withKeyLight = (file: string, names: string[]): string =>
  [
    '#include "lib/key-light.glsl"',
    ...names.map((name) => `#define ${name} ${NAMES.get(name)?.uniform}`),
    `#include "${file}"`,
  ].join('\n');
