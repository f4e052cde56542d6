import { allowed } from '../src/scene/read/allowed.ts';
import { alternatives, type KeySchema, keyNames, sceneKeys } from '../src/scene/read/key-schema.ts';
import { GROUNDS, SCENE_GROUNDS } from '../src/scene/schema/grounds.ts';

const INTRODUCTION = `# Scene reference

<!-- Generated from src/scene/schema/ by \`npm run docs\`. -->

A scene is a TOML file, a JSON file with the same keys, or a JavaScript or TypeScript module that exports them.
[scene.schema.json](scene.schema.json) lets an editor complete the keys; \`dicereel new\` points to it. Only \`roll\` is needed. Flags and \`--set KEY=VALUE\` override
the file. Each number's unit is in its row; y is up and the desk is y = 0.
Paths are relative to the scene file. An unknown key is an error.

\`\`\`toml
roll = "1d20+5"
result = [20]

[dice]
material = "marble"
color = "#7a1020"

[caption]
text = "Attack: {total}"
\`\`\`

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

/** The unit of a key's number, or of the numbers in its list. */
const unitOf = (schema: KeySchema): string | undefined =>
  alternatives(schema)
    .map(({ unit, items, prefixItems }) => {
      const item = prefixItems?.[0] ?? items;
      return item ? unitOf(item) : unit;
    })
    .find(Boolean);

function row(name: string, schema: KeySchema): string {
  const takes = schema.color ? 'a colour' : allowed(schema).replaceAll('"', '`');
  const standard = schema.default === undefined ? '' : `\`${JSON.stringify(schema.default)}\``;
  return `| \`${name}\` | ${takes} | ${unitOf(schema) ?? ''} | ${standard} | ${(schema.description ?? '').replaceAll('|', '\\|')} |`;
}

function section(heading: string, note: string, table: KeySchema, prefix: string, inherited: string[]): string[] {
  const rows: string[] = [];
  const children = new Map<string, { names: string[]; schema: KeySchema; table: KeySchema }>();
  for (const [name, schema] of Object.entries(table.properties ?? {})) {
    const child = tableOf(schema);
    if (!child && !inherited.includes(name)) rows.push(row(name, schema));
    if (!child) continue;
    // Tables of one shape, such as those of each kind of die, are described once.
    const same = children.get(JSON.stringify(child)) ?? { names: [], schema, table: child };
    children.set(JSON.stringify(child), {
      ...same,
      names: [...same.names, prefix + name + (schema.additionalProperties ? '.NAME' : '')],
    });
  }
  const own = [
    `## ${heading}`,
    note,
    ['| Key | Takes | Unit | Default | Meaning |', '|---|---|---|---|---|', ...rows].join('\n'),
  ];
  const nested = [...children.values()].flatMap(({ names, schema, table: child }) => {
    const shared =
      schema.items || prefix === ''
        ? []
        : keyNames(child).filter((name) => keyNames(table).includes(name) && !tableOf(child.properties?.[name] ?? {}));
    const notes = [
      schema.description,
      alternatives(schema).some((option) => option.const === false) && `\`${names[0]} = false\` leaves it out.`,
      shared.length > 0 && `For these alone, also: ${shared.map((name) => `\`${name}\``).join(', ')}.`,
    ];
    const title = names.map((name) => (schema.items ? `\`[[${name}]]\`` : `\`[${name}]\``)).join(', ');
    return section(title, notes.filter(Boolean).join(' '), child, `${names[0]}.`, shared);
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
  'scene-reference.md': `${INTRODUCTION}\n${section('Top level', '', sceneKeys, '', []).join('\n\n')}\n\n${groundsSection()}\n`,
  'scene.schema.json': `${JSON.stringify(jsonSchema(), null, 2)}\n`,
});
