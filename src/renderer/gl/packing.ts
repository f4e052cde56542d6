/** The renderer's own numeric uniforms. Users' uniforms and samplers are left as they are. */
const NUMBERS = /^uniform (float|int|bool|vec[234]|mat3|mat3x4) (dr\w+)(?:\[(\w+)\])?;/gm;
const FLOATS: Record<string, number> = { vec2: 2, vec3: 3, vec4: 4, mat3: 9, mat3x4: 12 };
/** An array may be indexed at run time, so it is cheaper left a uniform if it is larger than this, or on a GPU. */
const MAX_FLOATS = 128;

/** Two shaders that take all their numbers from one array of vec4, `drPacked`. */
export interface Packing {
  /** Declarations for the vertex shader, and the statements that hand the numbers on. */
  declarations: string;
  forwarding: string;
  fragment: string;
  /** Where each uniform starts in the array, in floats. */
  offsets: Map<string, number>;
  rows: number;
}

interface Declared {
  type: string;
  name: string;
  /** Undefined unless the uniform is an array. */
  length?: number;
  floats: number;
}

/**
 * Turns a fragment shader's uniforms into globals that are filled from one array. llvmpipe checks a uniform's bounds at
 * every read, at the cost of 15 ALU operations, and reads a flat varying for nothing. So the array's first `flatRows`,
 * which hold the smallest uniforms, come through the vertex shader.
 */
export function packUniforms(source: string, flatRows: number): Packing {
  const packed: Declared[] = [];
  const withGlobals = source.replace(NUMBERS, (line, type: string, name: string, size?: string) => {
    const length = size ? Number(new RegExp(`^#define ${size} (\\d+)`, 'm').exec(source)?.[1] ?? size) : undefined;
    const floats = (FLOATS[type] ?? 1) * (length ?? 1);
    if (floats > MAX_FLOATS || (length && flatRows === 0)) return line;
    packed.push({ type, name, length, floats });
    return line.slice('uniform '.length);
  });

  let used = 0;
  const next = (): string => {
    const row = used >> 2;
    const column = 'xyzw'[used++ & 3];
    return row < flatRows ? `drFlat${row}.${column}` : `drPacked[${row}].${column}`;
  };
  const offsets = new Map<string, number>();
  const fill = packed
    .toSorted((a, b) => a.floats - b.floats)
    .flatMap(({ type, name, length }) => {
      offsets.set(name, used);
      const places = length ? times(length, (index) => `${name}[${index}]`) : [name];
      return places.map((place) => `${place} = ${type}(${times(FLOATS[type] ?? 1, next).join(', ')});`);
    });

  const rows = Math.max(1, Math.ceil(used / 4));
  const eachFlat = (text: (row: number) => string): string => times(Math.min(rows, flatRows), text).join(' ');
  const declare = (way: string): string =>
    `uniform vec4 drPacked[${rows}]; ${eachFlat((row) => `flat ${way} vec4 drFlat${row};`)}`;
  const main = `void main() { ${fill.join(' ')} drMain(); }`;
  return {
    declarations: declare('out'),
    // This adds 0. Without it, Mesa sees through the varying and reads the uniform instead.
    forwarding: eachFlat((row) => `drFlat${row} = drPacked[${row}] + float(gl_VertexID >> 30);`),
    fragment: [withGlobals.replace(/^void main\(\)/m, 'void drMain()'), declare('in'), main].join('\n'),
    offsets,
    rows,
  };
}

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));
