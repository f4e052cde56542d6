import { extname } from 'node:path';
import { sizeOfAspect, suffixOf } from '../scene/aspect.ts';
import type { SharedThrow } from '../throw/action-kind.ts';
import type { Job, PlannedJob } from './job.ts';
import { namesFolder } from './outputs.ts';

/** One job for each of the scene's aspects, or the job itself if it has one size. */
export function jobsByAspect(job: Job): Job[] {
  const { film } = job.scene;
  if (!job.isEveryAspect || !film.aspects) return [job];
  return film.aspects.map((aspect) => ({
    ...job,
    aspect,
    name: job.name + suffixOf(aspect),
    scene: { ...job.scene, film: { ...film, size: sizeOfAspect(aspect) } },
  }));
}

/** The jobs of one scene's aspects, of which only the first to be compiled simulates the throw. */
export function sharingThrow(jobs: PlannedJob[]): PlannedJob[] {
  const shared: SharedThrow = {};
  return jobs.map(({ plan, ...job }) => ({
    ...job,
    plan: { ...plan, perform: (texts, pause) => plan.perform(texts, pause, shared) },
  }));
}

/** A file that `-o` names gets the aspect before its extension. In a folder, the job's name tells the files apart. */
export function outOf({ aspect }: Job, out?: string): string | undefined {
  if (aspect === undefined || out === undefined || namesFolder(out)) return out;
  const extension = extname(out);
  return out.slice(0, -extension.length) + suffixOf(aspect) + extension;
}

/** The first aspect's report, which lists them all if there are several. */
export function joinedReport<Report extends { aspect?: string }>(reports: Report[]): Report & { aspects?: Report[] } {
  return reports[0].aspect === undefined ? reports[0] : { ...reports[0], aspects: reports };
}
