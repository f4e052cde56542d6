/** The kinds of damage that a roll's labels usually name. */
export const DAMAGE_TYPES = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'healing',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;

/** The labels that have a look and a translation of their own. */
export const KNOWN_LABELS = [...DAMAGE_TYPES, 'hope', 'fear'] as const;
