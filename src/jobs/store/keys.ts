import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { inflate } from 'node:zlib';
import type { Texture } from '../../core/film.ts';
import { rounded } from '../../core/rounded.ts';
import { sha256 } from '../../machine/hash.ts';
import { createPause } from '../../machine/pause.ts';
import type { Manifest } from '../manifest.ts';
import type { OutputKind } from '../outputs.ts';

/** The names under which a store keeps a manifest's work. They are the same on every version of Node. */
export interface StoreKeys {
  /** A hash of all that decides the drawings' pixels. Footage counts only if the dice show it. */
  drawingsKey: string;
  /** A hash of all that decides one file of this kind. */
  manifestId: string;
}

const SIGNATURE_BYTES = 8;

/** Hashes a PNG with its pixels unpacked, since each version of zlib packs them to other bytes. */
async function hashTexture({ png, ...size }: Texture): Promise<string> {
  const file = Buffer.from(png, 'base64');
  const hash = createHash('sha256').update(JSON.stringify(size));
  const packed: Buffer[] = [];
  // A chunk is its data's length, its type, its data and a checksum.
  for (let at = SIGNATURE_BYTES, end = 0; at < file.length; at = end + 4) {
    end = at + 8 + file.readUInt32BE(at);
    if (file.toString('latin1', at + 4, at + 8) === 'IDAT') packed.push(file.subarray(at + 8, end));
    else hash.update(file.subarray(at, end));
  }
  return hash.update(await promisify(inflate)(Buffer.concat(packed), { chunkSize: 1024 * 1024 })).digest('hex');
}

export async function keysOf({ film, ...manifest }: Manifest, kind?: OutputKind): Promise<StoreKeys> {
  const { textures, setups, report, ...others } = film;
  const { build, settings, media } = manifest;
  const pause = createPause();
  // The film's own numbers are hashed exactly: `roundFilm` has rounded all but the report's.
  const parts: unknown[] = [build, settings, others, rounded(report), film.liveTexture && media.footage];
  for (const setup of setups) {
    await pause();
    parts.push(sha256(JSON.stringify(setup)));
  }
  for (const [name, texture] of Object.entries(textures)) {
    await pause();
    parts.push([name, await hashTexture(texture)]);
  }
  const drawingsKey = sha256(JSON.stringify(parts));
  return {
    drawingsKey,
    manifestId: sha256(JSON.stringify([drawingsKey, rounded(manifest), kind?.format, kind?.still])),
  };
}
