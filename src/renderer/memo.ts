/** The last few results of a step, by their keys. Each has a slot, numbered from 0, to name the targets that it keeps. */
export class Memo<T> {
  /** From the least recently used. */
  private readonly kept = new Map<string, { slot: number; value: T }>();

  constructor(private readonly capacity = 1) {}

  async get(key: unknown, make: (slot: number) => Promise<T>): Promise<T> {
    const text = JSON.stringify(key);
    let entry = this.kept.get(text);
    if (!entry) {
      // The oldest goes first, since its targets are overwritten even if `make` fails.
      if (this.kept.size === this.capacity) this.kept.delete([...this.kept.keys()][0]);
      let slot = 0;
      while ([...this.kept.values()].some((other) => other.slot === slot)) slot++;
      entry = { slot, value: await make(slot) };
    }
    this.kept.delete(text);
    this.kept.set(text, entry);
    return entry.value;
  }
}
