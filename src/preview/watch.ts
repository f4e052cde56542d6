import { type Stats, unwatchFile, watchFile } from 'node:fs';

const POLL_MS = 200;
/** Changes this close together are reported once, since an editor saves in several steps. */
const DEBOUNCE_MS = 80;

/** Polls, because only polling sees a file that an editor replaces, or one whose folder does not exist yet. */
export class Watcher {
  private files = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(private readonly onChange: () => void) {}

  /** Reports changes to these files from now on, and to no others. */
  follow(paths: string[]): void {
    const files = new Set(paths);
    for (const file of this.files) if (!files.has(file)) unwatchFile(file, this.polled);
    for (const file of files) if (!this.files.has(file)) watchFile(file, { interval: POLL_MS }, this.polled);
    this.files = files;
  }

  private readonly polled = (now: Stats, before: Stats): void => {
    // Node reports once that a missing file is missing.
    if (now.nlink === 0 && before.nlink === 0) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onChange, DEBOUNCE_MS);
  };
}
