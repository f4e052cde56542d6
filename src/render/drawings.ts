import type { Film } from '../core/film.ts';
import type { Observer } from './job.ts';

export const everyDrawing = (film: Film): number[] => [...film.drawings.keys()];

export async function* withProgress<T>(items: AsyncIterable<T>, total: number, observer: Observer): AsyncGenerator<T> {
  let done = 0;
  observer.progress(done, total);
  for await (const item of items) {
    observer.progress(++done, total);
    yield item;
  }
}
