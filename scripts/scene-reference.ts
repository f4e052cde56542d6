import { alternatives, type KeySchema, sceneKeys } from '../src/scene/read/key-schema.ts';
import { GROUNDS, SCENE_GROUNDS } from '../src/scene/schema/grounds.ts';

const INTRODUCTION = `# Scene reference

<!-- Generated from src/scene/schema/ by \`npm run docs\`. -->

A scene is a TOML file, a JSON file with the same keys, or a [module](animation.md#scene-modules) that exports them.
[scene.schema.json](scene.schema.json) lets an editor complete the keys. Only \`roll\` is needed, and an unknown key is an
error. Paths are relative to the scene file. Below, "text (200)" and "list (6)" give the greatest length, and a point is
\`[x, y, z]\`, with y up and the desk at y = 0.

Files may be UTF-8, or UTF-16 with its byte-order mark, with any line ends, up to 1 MB. Any other needs \`--encoding\`.
Values are read as people write them:

| Kind | Also accepted |
|---|---|
| A choice | Any letter case: \`"Marble"\` |
| A colour | \`"#FFF"\`, \`"7a1020"\`, \`"rgb(122, 16, 32)"\`, CSS names such as \`"red"\` |
| A number | In quotes, with a unit of the key's own kind or a decimal comma: \`"4s"\`, \`"500ms"\`, \`"45°"\`, \`"2cm"\`, \`"2,5"\`. A ratio takes \`"50%"\`; elsewhere a percentage is refused |
| A whole number | With thousands separators: \`"1,200"\`, \`"1 200"\`. \`"1,000"\` is refused as ambiguous, and \`"2.000"\` is two |
| A size | \`"1080×1920"\`, \`"1080 x 1920"\`, \`[1080, 1920]\` |
| A list | \`"1, 2, 3"\`, or one number alone |
`;

/** The tables that a key leads to: its own, or those of its list. */
function tableOf(schema: KeySchema): KeySchema | undefined {
  const [options] = [schema, schema.items || schema.additionalProperties || {}]
    .map(alternatives)
    .filter((some) => some.some((one) => one.properties));
  if (!options) return undefined;
  return { properties: Object.assign({}, ...options.map((option) => option.properties)) };
}

const UNITS: Record<string, string> = {
  seconds: ' s',
  centimetres: ' cm',
  millimetres: ' mm',
  degrees: ' degrees',
  ratio: ' (ratio)',
  LUFS: ' LUFS',
};
const UNBOUNDED = 1e9;

const code = (value: unknown): string => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;
const codes = (values: unknown[]): string => values.map(code).join(', ');

function numberOf({ type, unit, minimum = -UNBOUNDED, maximum = UNBOUNDED }: KeySchema): string {
  const isBounded = minimum > -UNBOUNDED && maximum < UNBOUNDED;
  if (type === 'integer') return isBounded ? `integer ${minimum} to ${maximum}` : 'integer';
  return isBounded ? `${minimum} to ${maximum}${UNITS[unit ?? ''] ?? ''}` : 'number';
}

function takesOne(schema: KeySchema): string {
  const { prefixItems, items, maxItems, maxLength } = schema;
  if (schema.const !== undefined) return code(schema.const);
  if (schema.enum) return codes(schema.enum);
  if (schema.color) return 'colour';
  if (schema.path) return schema.folder ? 'folder' : 'file';
  if (schema.font) return 'font';
  if (schema.art) return 'picture or text';
  if (schema.script) return 'function';
  if (schema.additionalProperties) return `table of ${takes(schema.additionalProperties)}`;
  if (prefixItems?.length === 3 && prefixItems[0].unit === 'centimetres') return 'point in cm';
  if (prefixItems) return `${prefixItems.length} × ${takes(prefixItems[0])}`;
  if (items) return `list${maxItems ? ` (${maxItems})` : ''} of ${takes(items)}`;
  if (schema.type === 'string') return maxLength ? `text (${maxLength})` : 'text';
  if (schema.type === 'number' || schema.type === 'integer') return numberOf(schema);
  return schema.type === 'boolean' ? 'boolean' : 'table';
}

/** What a key accepts, more briefly than an error says it. */
const takes = (schema: KeySchema): string => [...new Set(alternatives(schema).map(takesOne))].join(' or ');

function row(name: string, schema: KeySchema): string {
  const standard = schema.default === undefined || schema.default === '' ? '' : `; default ${code(schema.default)}`;
  return `| ${code(name)} | ${takes(schema)}${standard} | ${(schema.description ?? '').replaceAll('|', '\\|')} |`;
}

/** `[words]` is a list of phrases, each of which is described by its English. */
function wordsOf(table: KeySchema): string {
  const words = Object.entries(table.properties ?? {});
  return words
    .map(([name, { description }]) => code(name) + (description === name ? '' : ` (${description})`))
    .join(', ');
}

/** `described` holds the heading under which each row was first given, so that none is given twice. */
function section(
  heading: string,
  note: string,
  table: KeySchema,
  prefix: string,
  described = new Map<string, string>(),
): string[] {
  if (prefix === 'words.') return [`## ${heading}`, note, wordsOf(table)];
  const rows: string[] = [];
  const repeats = new Map<string, string[]>();
  const children = new Map<string, { names: string[]; schema: KeySchema; table: KeySchema }>();
  for (const [name, schema] of Object.entries(table.properties ?? {})) {
    const child = tableOf(schema);
    if (child) {
      // Tables of one shape, such as those of each kind of die, are described once.
      const same = children.get(JSON.stringify(child)) ?? { names: [], schema, table: child };
      same.names.push(prefix + name + (schema.additionalProperties ? '.NAME' : ''));
      children.set(JSON.stringify(child), same);
      continue;
    }
    const meaning = `${name} ${takes(schema)} ${schema.description}`;
    const first = described.get(meaning);
    if (first) repeats.set(first, [...(repeats.get(first) ?? []), name]);
    else {
      described.set(meaning, heading.split(', ')[0]);
      rows.push(row(name, schema));
    }
  }
  const own = [
    `## ${heading}`,
    [note, ...[...repeats].map(([first, names]) => `As in ${first}: ${codes(names)}.`)].filter(Boolean).join(' '),
    rows.length > 0 ? ['| Key | Takes | Meaning |', '|---|---|---|', ...rows].join('\n') : '',
  ];
  const nested = [...children.values()].flatMap(({ names, schema, table: child }) => {
    const notes = [
      schema.description,
      alternatives(schema).some((option) => option.const === false) && `\`${names[0]} = false\` leaves it out.`,
    ];
    const title = codes(names.map((name) => (schema.items ? `[[${name}]]` : `[${name}]`)));
    return section(title, notes.filter(Boolean).join(' '), child, `${names[0]}.`, described);
  });
  return [...own.filter(Boolean), ...nested];
}

function groundsSection(): string {
  const rows = SCENE_GROUNDS.map((name) => `| \`${name}\` | ${GROUNDS[name].about} | ${GROUNDS[name].sound} |`);
  return ['## Grounds', '', '| `stage.ground` | Is | Sounds like |', '|---|---|---|', ...rows].join('\n');
}

function jsonSchema(): object {
  const { properties, required = [] } = sceneKeys;
  const $schema = { type: 'string', description: 'Points an editor to this schema.' };
  // The reader supplies the seed.
  return {
    ...sceneKeys,
    title: 'A dicereel scene',
    properties: { $schema, ...properties },
    required: required.filter((key) => key !== 'seed'),
  };
}

/** The text of each generated file under docs/. */
export const generatedPages = (): Record<string, string> => ({
  'scene-reference.md': `${INTRODUCTION}\n${section('Top level', '', sceneKeys, '').join('\n\n')}\n\n${groundsSection()}\n`,
  'scene.schema.json': `${JSON.stringify(jsonSchema(), null, 2)}\n`,
});
