import namedColors from 'color-name';
import { hex, srgb } from '../../core/color.ts';
import type { KNOWN_LABELS } from '../../core/labels.ts';
import { leastBy } from '../../core/least.ts';
import { distance, scale, type Vec3 } from '../../core/vector.ts';
import { nameKey } from '../../dice/symbols.ts';
import type { DieSettings } from '../../scene/own-dice.ts';

/** The look that a term's label gives its dice. */
export type TermLook = Pick<DieSettings, 'material' | 'second_color' | 'ink'> & { color: string };

const THEMES: Record<(typeof KNOWN_LABELS)[number], TermLook> = {
  acid: { material: 'marble', color: '#9ccc10', second_color: '#f0f860', ink: '#14180a' },
  bludgeoning: { material: 'stone', color: '#41474b' },
  cold: { material: 'pearl', color: '#9fd4f4', second_color: '#ffffff', ink: '#0c2850' },
  fire: { material: 'marble', color: '#c8280a', second_color: '#ff8a1c', ink: '#fff4d8' },
  force: { material: 'galaxy', color: '#2c1470', second_color: '#8c6cff' },
  healing: { material: 'gem', color: '#f0486c' },
  lightning: { material: 'marble', color: '#1440d8', second_color: '#90c8ff', ink: '#fff8c8' },
  necrotic: { material: 'marble', color: '#121412', second_color: '#3c5838', ink: '#c8f0a0' },
  piercing: { material: 'metal', color: '#e09868' },
  poison: { material: 'marble', color: '#147a24', second_color: '#6cc040', ink: '#f8f4dc' },
  psychic: { material: 'pearl', color: '#d83ca8', second_color: '#8040e0', ink: '#fff4fc' },
  radiant: { material: 'pearl', color: '#ffe4b4', second_color: '#ffd890', ink: '#402404' },
  slashing: { material: 'metal', color: '#d4d8dc' },
  thunder: { material: 'stone', color: '#54608c' },
  hope: { material: 'pearl', color: '#f4ac3c', second_color: '#ffc890', ink: '#301c04' },
  fear: { material: 'marble', color: '#2c1054', second_color: '#6c38a8', ink: '#f0e8ff' },
};
const SYNONYMS: Record<string, keyof typeof THEMES> = {
  ice: 'cold',
  frost: 'cold',
  flame: 'fire',
  electricity: 'lightning',
  shock: 'lightning',
  sonic: 'thunder',
  holy: 'radiant',
  mental: 'psychic',
  void: 'necrotic',
  heal: 'healing',
};

/** For labels that name no colour or theme, in order of preference. */
const FALLBACK_COLORS = [
  '#b01824',
  '#1c44b8',
  '#f0c030',
  '#f0ece0',
  '#18181c',
  '#22842c',
  '#70309c',
  '#e87018',
  '#e878b0',
  '#58c0e0',
  '#0b7074',
  '#6c4420',
  '#a8d040',
  '#888c94',
];
/** Colours this far apart in sRGB are told apart at a glance. */
const DISTINCT_DISTANCE = 0.3;
/** Scales a CSS colour down, since no pigment reflects all the light. */
const MAX_ALBEDO = 0.88;

const lookUp = <T>(table: Record<string, T>, word: string): T | undefined =>
  Object.hasOwn(table, word) ? table[word] : undefined;

function namedLook(label: string): TermLook | undefined {
  const words = label.split(' ');
  const rgb = [words.join(''), ...words].map((word) => lookUp<Vec3>(namedColors, word)).find(Boolean);
  // Marble would muddy a colour that was asked for by name.
  return rgb && { material: 'plastic', color: hex(scale(rgb, MAX_ALBEDO / 255)) };
}

const themedLook = (label: string): TermLook | undefined =>
  label
    .split(' ')
    .map((word) => lookUp(THEMES, lookUp(SYNONYMS, word) ?? word))
    .find(Boolean);

/**
 * A look for each label, by its `nameKey`, unlike the others' and the colours that are `taken`. A label that names
 * no colour or theme gets none if there is nothing to tell it from.
 */
export function termLooks(labels: string[], taken: string[]): Map<string, TermLook> {
  const names = [...new Set(labels.map(nameKey))];
  const looks = new Map<string, TermLook>();
  const distanceToUsed = (color: string): number =>
    Math.min(
      DISTINCT_DISTANCE,
      ...[...taken, ...[...looks.values()].map((look) => look.color)].map((other) =>
        distance(srgb(color), srgb(other)),
      ),
    );
  for (const name of names) {
    const look = namedLook(name);
    if (look) looks.set(name, look);
  }
  for (const name of names.filter((one) => !looks.has(one))) {
    const look = themedLook(name);
    // The themes differ in material too, so they may be nearer in colour.
    if (look && distanceToUsed(look.color) >= 0.75 * DISTINCT_DISTANCE) looks.set(name, look);
  }
  for (const name of names.length + taken.length > 1 ? names : []) {
    if (!looks.has(name))
      looks.set(name, { material: 'plastic', color: leastBy(FALLBACK_COLORS, (color) => -distanceToUsed(color)) });
  }
  return looks;
}
