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

export async function keysOf({ film, ...manifest }: Manifest, kind?: OutputKind): Promise<StoreKeys> {
  // The textures' hashes stand for the assets.
  const { assets, setups, report, ...others } = film;
  const { build, settings, media } = manifest;
  const pause = createPause();
  // The film's own numbers are hashed exactly: `roundFilm` has rounded all but the report's.
  const parts: unknown[] = [build, settings, others, rounded(report), film.liveTexture && media.footage];
  for (const setup of setups) {
    await pause();
    parts.push(sha256(JSON.stringify(setup)));
  }
  const drawingsKey = sha256(JSON.stringify(parts));
  return {
    drawingsKey,
    manifestId: sha256(JSON.stringify([drawingsKey, rounded(manifest), kind?.format, kind?.still])),
  };
}
