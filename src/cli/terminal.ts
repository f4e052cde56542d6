import { createRequire } from 'node:module';
import type { SingleBar } from 'cli-progress';
import type { Observer } from '../jobs/job.ts';
import type { TerminalFlags } from './flags.ts';

const SECONDS_BETWEEN_LINES = 5;

let bar: SingleBar | undefined;

/** Removes the progress bar, so that the next line starts clean. */
export function restoreTerminal(): void {
  bar?.stop();
  bar = undefined;
}

const formatDuration = (seconds: number): string =>
  seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;

/** A command's output. Results go to standard output; progress and warnings go to standard error. */
export class Terminal implements Observer {
  private firstDoneAt = 0;
  private lastLineAt = 0;

  constructor(private readonly flags: TerminalFlags) {}

  /** The only write to standard output: as JSON, or as text. */
  result(json: unknown, lines: string[]): void {
    restoreTerminal();
    if (this.flags.json) console.log(JSON.stringify(json));
    else if (lines.length > 0) console.log(lines.join('\n'));
  }

  /** A result that `--quiet` leaves out, since the files are what was asked for. */
  summary(json: unknown, lines: string[]): void {
    this.result(json, this.flags.quiet ? [] : lines);
  }

  note = (message: string): void => {
    restoreTerminal();
    if (!this.flags.quiet) console.error(message);
  };

  warn = (message: string): void => {
    restoreTerminal();
    console.error(`warning: ${message}`);
  };

  progress = (done: number, total: number): void => {
    if (this.flags.quiet) return;
    const now = performance.now() / 1000;
    if (done <= 1) this.firstDoneAt = now;
    // The first drawing also compiles the shaders and traces the set, so it says nothing about the others.
    const secondsEach = (now - this.firstDoneAt) / (done - 1);
    const left = done > 1 && done < total ? `, ${formatDuration(secondsEach * (total - done))} left` : '';
    if (process.stderr.isTTY) {
      this.showBar(done, total, left);
    } else if (done === 0 || done === total || now - this.lastLineAt > SECONDS_BETWEEN_LINES) {
      this.lastLineAt = now;
      console.error(`${done}/${total} drawings${left}`);
    }
  };

  private showBar(done: number, total: number, left: string): void {
    if (!bar) {
      const { SingleBar, Presets }: typeof import('cli-progress') = createRequire(import.meta.url)('cli-progress');
      const options = {
        format: '{bar} {value}/{total} drawings{left}',
        barsize: 30,
        clearOnComplete: true,
        linewrap: true,
      };
      bar = new SingleBar(options, Presets.shades_classic);
      bar.start(total, done, { left });
    }
    bar.update(done, { left });
    if (done === total) restoreTerminal();
  }
}
