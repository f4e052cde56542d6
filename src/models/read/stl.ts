// @ts-expect-error Its types are a package of their own, which installs six more.
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { damagedModel } from '../../scene/model-files.ts';
import { emptyModel, type Mesh } from '../mesh.ts';
import { textOf } from './text.ts';

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;

/** The loader would leave out a broken facet, and complain of each normal that is not a number, which does no harm. */
function wholeText(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 2 * HEADER_BYTES);
  if (!/^\W*solid/i.test(start.replaceAll('\0', '')) || start.includes('\0\0'))
    throw damagedModel('it is cut short, or is not an STL file');
  const text = textOf(bytes);
  const countOf = (word: string): number => text.match(RegExp(`^[ \\t]*${word}\\b`, 'gm'))?.length ?? 0;
  const facets = countOf('facet');
  if (countOf('vertex') !== 3 * facets || countOf('endfacet') !== facets || countOf('end ?solid') < countOf('solid'))
    throw damagedModel('it is cut short');
  if (facets === 0) throw emptyModel();
  const facetsOnly = text.replace(/^[ \t]*(end)?solid.*/gm, '').replace(/\bfacet.*/g, 'facet normal 0.0 0.0 0.0');
  return `solid\n${facetsOnly}\nendsolid`;
}

/** No file within the limit on its size can hold too many triangles. */
export function readStl(bytes: Buffer): Mesh {
  const count = bytes.length >= HEADER_BYTES ? bytes.readUInt32LE(HEADER_BYTES - 4) : Infinity;
  // Many binary files start with "solid" too, but text in the place of the count would be a huge one.
  const end = HEADER_BYTES + count * TRIANGLE_BYTES;
  const data = end <= bytes.length ? new Uint8Array(bytes.subarray(0, end)).buffer : wholeText(bytes);
  const positions: Float32Array = new STLLoader().parse(data).attributes.position.array;
  return { positions, indices: new Uint32Array(positions.length / 3).map((_, at) => at) };
}
