import type { Studio } from '../../chrome/studio.ts';
import { writeClip } from '../clip.ts';
import { everyDrawing, withProgress } from '../drawings.ts';
import { resume } from '../store/resume.ts';
import type { Store } from '../store/store.ts';
import { type BatchObserver, failed, finished, type Outcome, type Planned } from './plan.ts';

async function drawOne(
  planned: Planned,
  store: Store,
  studio: Studio,
  progress: (done: number) => void,
): Promise<Outcome> {
  const loaded = await store.getReel(planned.reel);
  const wanted = everyDrawing(loaded.film);
  const { renderer, drawings } = await resume(store, planned.shoot, loaded, wanted, studio);
  await writeClip(planned.output, loaded, withProgress(drawings, wanted.length, { progress }));
  await store.putReceipt(planned.output, planned.reel, renderer);
  return finished(planned, 'rendered', renderer);
}

/** Draws the scenes in turn, in one warm Chrome. */
export async function drawHere(
  scenes: Planned[],
  store: Store,
  studio: Studio,
  observer: BatchObserver,
): Promise<void> {
  const total = scenes.reduce((sum, { report }) => sum + report.drawings, 0);
  let before = 0;
  for (const [at, planned] of scenes.entries()) {
    const progress = (done: number): void => observer.progress(before + done, total);
    const outcome = await drawOne(planned, store, studio, progress).catch((error) => failed(planned.input, error));
    observer.settled(outcome);
    before += planned.report.drawings;
    // Two scenes may be alike in all but their names.
    const later = scenes.slice(at + 1);
    if (!later.some(({ reel }) => reel === planned.reel)) store.forgetReel(planned.reel);
    if (outcome.status === 'rendered' && !later.some(({ shoot }) => shoot === planned.shoot))
      await store.finish(planned.shoot);
  }
}
