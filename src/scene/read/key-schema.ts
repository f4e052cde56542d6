import * as z from 'zod';
import { sceneSchema } from '../schema/scene.ts';
import type { Unit } from '../schema/units.ts';
import type { Key } from './document.ts';

/** What a key accepts: the part of JSON Schema that the scene schema uses, with its metadata for units, colours and files. */
export interface KeySchema {
  type?: string;
  /** A number with no unit, such as a count, takes no suffix. */
  unit?: Unit;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  properties?: Record<string, KeySchema>;
  /** For a table whose keys the user names. */
  additionalProperties?: KeySchema | false;
  required?: string[];
  items?: KeySchema | false;
  prefixItems?: KeySchema[];
  anyOf?: KeySchema[];
  oneOf?: KeySchema[];
  color?: boolean;
  path?: boolean;
  folder?: boolean;
  font?: boolean;
  art?: boolean;
  /** Text that is drawn. */
  shown?: boolean;
  /** A function, which only a module can give. */
  script?: boolean;
}

export type { Key };

export const keySchemaOf = (schema: z.ZodType): KeySchema =>
  z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as KeySchema;

export const sceneKeys = keySchemaOf(sceneSchema);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

export const alternatives = (schema: KeySchema): KeySchema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(alternatives) ?? [schema];

export const takesNumber = (schema: KeySchema): boolean =>
  alternatives(schema).some(({ type }) => type === 'number' || type === 'integer');

export const keyNames = (schema: KeySchema): string[] => [
  ...new Set(alternatives(schema).flatMap((option) => Object.keys(option.properties ?? {}))),
];

function childSchema(schema: KeySchema, step: string | number): KeySchema | undefined {
  const found = alternatives(schema).flatMap(({ properties = {}, prefixItems, items, additionalProperties }) => {
    if (additionalProperties) return step === '__proto__' ? [] : additionalProperties;
    if (typeof step === 'number') return prefixItems?.[step] ?? (items || []);
    return Object.hasOwn(properties, step) ? properties[step] : [];
  });
  return found.length > 1 ? { anyOf: found } : found[0];
}

export const schemaAt = (key: Key, root = sceneKeys): KeySchema | undefined =>
  key.reduce<KeySchema | undefined>((schema, step) => schema && childSchema(schema, step), root);

/** Reads `stage.props.0.at` or `stage.props[0].at`. In a table whose keys the user names, a number is a name. */
export const splitKey = (written: string): Key =>
  written
    .replace(/\[(\d+)\]/g, '.$1')
    .split('.')
    .reduce<Key>((key, step) => {
      const isIndex = /^\d+$/.test(step) && !schemaAt(key)?.additionalProperties;
      return key.concat(isIndex ? Number(step) : step);
    }, []);

/** Copies a value, passing each part that the schema knows through `visit`, outermost first. */
export function rewrite(
  original: unknown,
  key: Key,
  visit: (value: unknown, schema: KeySchema, key: Key) => unknown,
  schema = schemaAt(key),
): unknown {
  if (!schema) return original;
  const value = visit(original, schema, key);
  const child = (part: unknown, step: string | number): unknown => {
    const known = childSchema(schema, step);
    return known ? rewrite(part, [...key, step], visit, known) : part;
  };
  if (Array.isArray(value)) return value.map(child);
  if (isRecord(value))
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, child(part, name)]));
  return value;
}
