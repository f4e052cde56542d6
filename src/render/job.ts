import type { Shoot } from '../chrome/studio.ts';
import type { PictureSettings } from '../core/film.ts';
import { draftFrom, type NamedDraft } from '../scene/read/draft.ts';
import type { Setting } from '../scene/read/settings.ts';
import { type ValidScene, validate } from '../scene/read/validate.ts';

/** The picture settings that are not the scene's to choose. */
export type View = Partial<Omit<PictureSettings, 'quality'>>;

/** A valid scene, with all else that decides its pictures. */
export interface Job extends ValidScene {
  name: string;
  settings: PictureSettings;
}

/** A job whose throw has been simulated. */
export interface Take extends Shoot, Job {}

/** How a command learns what is going on. */
export interface Observer {
  warn(message: string): void;
  /** Called with 0 before the first drawing. */
  progress(done: number, total: number): void;
}

export function jobFrom(draft: NamedDraft, sceneSettings: Setting[], { scale = 1, dof = true, debug }: View): Job {
  const valid = validate(draft, sceneSettings);
  return { ...valid, name: draft.name, settings: { quality: valid.scene.film.quality, scale, dof, debug } };
}

/** Reads a command's INPUT: a roll, a scene file, or a clip that carries its recipe. */
export async function readJob(
  input: string,
  settings: Setting[],
  view: View,
  observer: Pick<Observer, 'warn'>,
): Promise<Job> {
  if (!/\.mp4$/i.test(input)) return jobFrom(draftFrom(input), settings, view);
  const replay = await (await import('./replay.ts')).readReplay(input, settings, view, observer);
  return jobFrom(replay.draft, settings, replay.view);
}

/** Runs a later stage of the job, so that what it finds wrong with a key also names the file and line. */
export async function located<T>(job: ValidScene, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw job.locate(error);
  }
}
