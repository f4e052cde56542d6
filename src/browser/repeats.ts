import type { Film } from '../core/film.ts';

/** Yields the wanted drawings, and asks `draw` only for the first of each set of identical ones. */
export async function* withoutRepeats(
  film: Film,
  wanted: number[],
  draw: (drawings: number[]) => AsyncGenerator<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const keys = wanted.map((drawing) => JSON.stringify([film.drawings[drawing], film.liveTexture && drawing]));
  const lastUse = new Map(keys.map((key, at) => [key, at]));
  const firstUse = new Map(keys.map((key, at) => [key, at] as const).reverse());
  const kept = new Map<string, Uint8Array>();
  const fresh = draw(wanted.filter((_, at) => firstUse.get(keys[at]) === at));
  try {
    for (const [at, key] of keys.entries()) {
      const pixels: Uint8Array = kept.get(key) ?? (await fresh.next()).value;
      if (lastUse.get(key) === at) kept.delete(key);
      else kept.set(key, pixels);
      yield pixels;
    }
  } finally {
    await fresh.return(undefined);
  }
}
