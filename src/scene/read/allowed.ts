import { alternatives, type KeySchema } from './key-schema.ts';

const UNBOUNDED = 1e9;

function range({ minimum = -UNBOUNDED, maximum = UNBOUNDED }: KeySchema): string {
  return minimum > -UNBOUNDED && maximum < UNBOUNDED ? ` from ${minimum} to ${maximum}` : '';
}

function allowedByOne(schema: KeySchema): string {
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((name) => `"${name}"`).join(', ');
  if (schema.color) return 'a colour, such as "#7a1020" or "red"';
  if (schema.path) return `the path of a ${schema.folder ? 'folder' : 'file'}`;
  if (schema.font) return 'the name of a font, or the path of a font file';
  if (schema.art) return 'the path of an SVG or PNG, or a few characters';
  if (schema.additionalProperties) return `a table, each entry ${allowed(schema.additionalProperties)}`;
  if (schema.script) return 'a function, in a .js or .ts scene';
  if (schema.prefixItems) {
    const [first] = schema.prefixItems;
    if (first.type !== 'number') return `a list of ${schema.prefixItems.length}, each ${allowed(first)}`;
    const isUniform = schema.prefixItems.every((item) => range(item) === range(first));
    return `a list of ${schema.prefixItems.length} numbers${isUniform ? range(first) : ''}`;
  }
  if (schema.items) {
    return `a list${schema.maxItems ? ` of up to ${schema.maxItems}` : ''}, each ${allowed(schema.items)}`;
  }
  if (schema.type === 'string') return schema.maxLength ? `text of up to ${schema.maxLength} characters` : 'text';
  if (schema.type === 'number') return `a number${range(schema)}`;
  if (schema.type === 'integer') return `a whole number${range(schema)}`;
  return schema.type === 'boolean' ? 'true or false' : 'a table of keys';
}

/** What a key accepts, in the words that errors and the reference page share. */
export const allowed = (schema: KeySchema): string =>
  [...new Set(alternatives(schema).map(allowedByOne))].join(', or ');
