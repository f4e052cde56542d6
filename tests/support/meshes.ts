/** Triangles, each as its three corners. */
export type Soup = number[][][];

const QUADS = [
  [0, 4, 6, 2],
  [1, 3, 7, 5],
  [0, 1, 5, 4],
  [2, 6, 7, 3],
  [0, 2, 3, 1],
  [4, 5, 7, 6],
];

/** Its faces in the order -x, x, -y, y, -z, z, two triangles each. */
export function box(min: number[], max: number[]): Soup {
  const corner = (at: number) => [0, 1, 2].map((axis) => ((at >> axis) & 1 ? max : min)[axis]);
  return QUADS.flatMap(([a, b, c, d]) => [[a, b, c].map(corner), [a, c, d].map(corner)]);
}

/** A surface of `rows` by `columns` quads, from a function of two fractions. */
export function sheet(rows: number, columns: number, at: (u: number, v: number) => number[]): Soup {
  return Array.from({ length: rows * columns }, (_, quad) => {
    const corner = (across: number, down: number) =>
      at(((quad % columns) + across) / columns, (Math.floor(quad / columns) + down) / rows);
    return [
      [corner(0, 0), corner(1, 0), corner(1, 1)],
      [corner(0, 0), corner(1, 1), corner(0, 1)],
    ];
  }).flat();
}

export const sphere = (centre: number[], radius: number, rows = 24): Soup =>
  sheet(rows, 2 * rows, (u, v) => {
    const [around, down] = [2 * Math.PI * u, Math.PI * v];
    const unit = [Math.sin(down) * Math.cos(around), Math.cos(down), Math.sin(down) * Math.sin(around)];
    return unit.map((along, axis) => centre[axis] + radius * along);
  });

export function binaryStl(triangles: Soup, title = ''): Buffer {
  const bytes = Buffer.alloc(84 + 50 * triangles.length);
  bytes.write(title);
  bytes.writeUInt32LE(triangles.length, 80);
  for (const [at, corners] of triangles.entries())
    for (const [nth, value] of corners.flat().entries()) bytes.writeFloatLE(value, 84 + 50 * at + 12 + 4 * nth);
  return bytes;
}

export function textStl(triangles: Soup): string {
  const facet = (corners: number[][]) =>
    `facet normal 0 0 0\n outer loop\n${corners.map((corner) => `  vertex ${corner.join(' ')}\n`).join('')} endloop\nendfacet\n`;
  return `solid test\n${triangles.map(facet).join('')}endsolid test\n`;
}

/** A glTF of one mesh, with its buffer in `file`, or else inside it. `change` edits its JSON. */
export function gltfOf(triangles: Soup, change: (json) => void = () => {}, file?: string) {
  const points = triangles.flat();
  const bin = Buffer.from(Float32Array.from([...points.flat(), ...points.flatMap(([x, y]) => [x, -y])]).buffer);
  const accessor = (type: string, byteOffset: number) => ({
    bufferView: 0,
    byteOffset,
    componentType: 5126,
    count: points.length,
    type,
  });
  const json = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 } }] }],
    accessors: [accessor('VEC3', 0), accessor('VEC2', 12 * points.length)],
    bufferViews: [{ buffer: 0, byteLength: bin.length }],
    buffers: [
      { byteLength: bin.length, uri: file ?? `data:application/octet-stream;base64,${bin.toString('base64')}` },
    ],
  };
  change(json);
  return { text: JSON.stringify(json), bin };
}

/** Gives a glTF's mesh a material with this picture as its colours. */
export const textured = (uri: string) => (json) => {
  json.images = [{ uri }];
  json.textures = [{ source: 0 }];
  json.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }];
  json.meshes[0].primitives[0].material = 0;
};

/** It has so little surface that it bakes at once. In millimetres, with z up. */
export const ROD = box([0, 0, 0], [0.1, 0.1, 30]);
