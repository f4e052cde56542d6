import { expect, test } from 'vitest';
import { CASES, EXEMPT, OTHER_KINDS } from '../support/option-cases.ts';
import { LEAVES, leafOf, leavesOf, SCHEMA, withKeys } from '../support/scene-keys.ts';

/** The keys and choices that tests/picture/options.long.test.ts would not try. */
function unswept(leaves: Map<string, unknown[]>, cases = CASES): string[] {
  const tried = (leaf: string) => cases.filter(({ key }) => leafOf(key) === leaf).flatMap(({ values }) => values);
  return [...leaves].flatMap(([leaf, choices]) => {
    if (leaf in EXEMPT) return [];
    const kind = OTHER_KINDS.find((one) => leaf.startsWith(`dice.${one}.`));
    const isShared = kind && cases.some(({ key }) => key.startsWith(`dice.${kind}.`));
    const values = tried(isShared ? leaf.replace(kind, 'd20') : leaf);
    if (values.length < 2) return [leaf];
    return choices.filter((choice) => !values.includes(choice)).map((choice) => `${leaf} = ${choice}`);
  });
}

test('every key and every choice has a case in tests/support/option-cases.ts', () => {
  expect(unswept(LEAVES)).toEqual([]);
});

test('every case and every exemption is for a key that exists', () => {
  const keys = [...CASES.map(({ key }) => leafOf(key)), ...Object.keys(EXEMPT)];
  expect(keys.filter((key) => !LEAVES.has(key))).toEqual([]);
});

test('a new key, a new choice and a kind of die with no case are all noticed', () => {
  const grown = withKeys(SCHEMA, {
    'properties.stage.properties.props.items.properties.wobble': { type: 'number' },
    'properties.camera.properties.move.enum': ['locked', 'crane'],
  });
  expect(unswept(leavesOf(grown))).toEqual(['stage.props.wobble', 'camera.move = crane']);
  const fewer = CASES.filter(({ key }) => !key.startsWith('dice.d8.'));
  expect(unswept(LEAVES, fewer)).toContain('dice.d8.color');
});
