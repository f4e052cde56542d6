import type { Plan } from '../compile/plan.ts';
import type { Film, PictureSettings } from '../core/film.ts';
import type { ValidScene } from '../scene/read/validate.ts';
import { tableKindOf } from '../scene/schema/table.ts';
import type { SizeLimit } from './size-limit.ts';

/** A valid scene, with everything else that decides its pictures. */
export interface Job extends ValidScene {
  name: string;
  /** The file that the scene was read from, if any. */
  file?: string;
  /** The files that a scene module imports or names. */
  imports?: string[];
  /** Set if it is one of several that share a throw. */
  aspect?: string;
  hasTransparentFootage?: boolean;
  hasRandomSeed?: boolean;
  /** A scene file with a seed of its own is being edited, so its outputs replace the earlier ones. */
  replacesOutputs?: boolean;
  /** Known once the job is planned for a format. */
  sizeLimit?: SizeLimit;
  settings: PictureSettings;
  warnings: string[];
}

/** A job whose results are decided. */
export interface PlannedJob extends Job {
  plan: Plan;
}

/** A job whose scene has been compiled into a film. */
export interface CompiledJob extends Job {
  /** Absent if another thread compiled it. */
  plan?: Plan;
  film: Film;
}

/** Receives a job's warnings and progress. */
export interface Observer {
  warn(message: string): void;
  /** Called with 0 before the first drawing. */
  progress(done: number, total: number): void;
}

export const isTransparent = ({ scene }: ValidScene): boolean => tableKindOf(scene) === 'none' && !scene.over;

/** Runs a later stage of the job, so that what it finds wrong with a key also names the file and line. */
export const located = <T>(job: ValidScene, work: () => Promise<T>): Promise<T> =>
  work().catch((error) => Promise.reject(job.locate(error)));
