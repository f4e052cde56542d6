// fixtures/ was recorded with the first release and fixtures/second/ with the second; both call themselves 0.1.0.
// Add to them, but never renew them: a failure here is a broken promise.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const recorded = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

/** Each release's folder in fixtures/. */
export const RELEASES = [
  { release: 'first', from: '' },
  { release: 'second', from: 'second/' },
];

/** The fixtures' roll that must be refused is 1d7, which has a solid now. A d13 still has none. */
export const withNoSolid = (text) => text.replace(/\b1d7\b/g, '1d13');

export const missingFrom = (today, released) => released.filter((entry) => !today.includes(entry));

const facesOf = (dice) => dice.map((die) => [die.type, die.value, die.label, die.kept, die.throw]);

/** What a roll and a seed keep for good. Motion, timing and places in the picture may change. */
export const resultsOf = (report) => ({
  total: report.total,
  forced: report.forced,
  dice: facesOf(report.dice),
  seats: report.seats?.map(({ name, total, winner }) => ({ name, total, winner })),
  repeats: report.repeats?.map(({ total, dice }) => ({ total, dice: facesOf(dice) })),
});

const throwOf = ({ total, dice, outcome, symbols, parts }) => ({
  total,
  dice: dice.map((die) => [die.type, die.value, die.label, die.kept, die.throw, ...(die.held ? ['held'] : [])]),
  outcome: outcome && { kind: outcome.kind, text: outcome.text },
  symbols,
  parts,
});

/** As `resultsOf`, with what reports have held since the second release. */
export const fullResultsOf = (report) => ({
  ...throwOf(report),
  forced: report.forced,
  seats: report.seats?.map(({ name, total, winner, dice, symbols, parts }) => {
    return { name, total, winner, dice, symbols, parts };
  }),
  repeats: report.repeats?.map(throwOf),
  rounds: report.rounds?.map((round) => ({ label: round.label, roll: round.roll, ...throwOf(round) })),
});

/** The arguments of `roll` for a recorded case, whose paths are relative to fixtures/second/. */
export function argumentsOf({ input, set }) {
  const isFile = typeof input === 'string' && input.endsWith('.toml');
  const folder = set?.['dice.package'] && { 'dice.package': fixture(`second/${set['dice.package']}`) };
  return [isFile ? fixture(`second/${input}`) : input, { set: { ...set, ...folder } }];
}

/** Each key of a JSON value with its type, such as `.dice[].kept: boolean`. */
export function shapeOf(value, path = '') {
  if (Array.isArray(value))
    return [...new Set([`${path}: array`, ...value.flatMap((item) => shapeOf(item, `${path}[]`))])];
  if (value === null) return [`${path}: null`];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, item]) => shapeOf(item, `${path}.${key}`));
}

/** The flags that a command's help lists; one that takes a value ends in `=`. */
export const flagsIn = (help) =>
  [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(([, short, long, value]) =>
    [short, long].filter(Boolean).map((flag) => (value ? `${flag}=` : flag)),
  );

/** All that a JSON schema accepts: `key: type` or `key = choice`, each with its least and greatest value or length. */
export function acceptedBy(schema, path = '') {
  const choices = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  if (choices) return choices.map((choice) => [`${path} = ${choice}`, null, null]);
  const least = schema.minimum ?? schema.exclusiveMinimum ?? schema.minLength ?? schema.minItems ?? null;
  const most = schema.maximum ?? schema.exclusiveMaximum ?? schema.maxLength ?? schema.maxItems ?? null;
  const items = [...(schema.prefixItems ?? []), schema.items].filter(Boolean);
  return [
    ...[schema.type ?? []].flat().map((type) => [`${path}: ${type}`, least, most]),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((option) => acceptedBy(option, path)),
    ...items.flatMap((item) => acceptedBy(item, `${path}[]`)),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, item]) => acceptedBy(item, `${path}.${key}`)),
  ];
}
