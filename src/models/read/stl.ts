import { inBlocks, type Pause } from '../../core/pause.ts';
import { damagedModel } from '../../scene/model-files.ts';
import { type Mesh, requireTriangleCount, triangleSoup } from '../mesh.ts';
import { eachLine, numberIn } from './lines.ts';

/** A binary file has a title and a count, and then for each triangle a normal, three corners and two spare bytes. */
const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;
const NORMAL_BYTES = 12;

async function readText(bytes: Buffer, pause: Pause): Promise<Mesh> {
  const numbers: number[] = [];
  let last = '';
  await eachLine(bytes, pause, (words, line) => {
    last = words[0].toLowerCase() || last;
    if (words[0].toLowerCase() !== 'vertex') return;
    const point = [numberIn(words[1]), numberIn(words[2]), numberIn(words[3])];
    if (!point.every(Number.isFinite)) throw damagedModel(`the vertex on line ${line} is not three numbers`);
    numbers.push(...point);
  });
  if (numbers.length % 9 !== 0 || (numbers.length > 0 && !last.startsWith('end')))
    throw damagedModel('it is cut short');
  return triangleSoup(Float32Array.from(numbers));
}

export async function readStl(bytes: Buffer, pause: Pause): Promise<Mesh> {
  const count = bytes.length >= HEADER_BYTES ? bytes.readUInt32LE(HEADER_BYTES - 4) : Infinity;
  // Many binary files start with "solid" too, but text in the place of the count would be a huge one.
  if (bytes.length < HEADER_BYTES + count * TRIANGLE_BYTES) {
    const start = bytes.toString('latin1', 0, 2 * HEADER_BYTES);
    const isText = /^\W*solid/i.test(start.replaceAll('\0', '')) && !start.includes('\0\0');
    if (isText) return readText(bytes, pause);
    throw damagedModel('it is cut short, or is not an STL file');
  }
  requireTriangleCount(count);
  const positions = new Float32Array(9 * count);
  const into = new Uint8Array(positions.buffer);
  await inBlocks(count, pause, (from, to) => {
    for (let triangle = from; triangle < to; triangle++) {
      const start = HEADER_BYTES + triangle * TRIANGLE_BYTES + NORMAL_BYTES;
      for (let byte = 0; byte < 36; byte++) into[36 * triangle + byte] = bytes[start + byte];
    }
  });
  return triangleSoup(positions);
}
