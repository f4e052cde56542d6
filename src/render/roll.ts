import type { RollReport } from '../core/report.ts';
import { type Job, located, type Observer } from './job.ts';
import { prepareRoll } from './prepare.ts';

/** The throw alone. In `poses`, a die that is not yet thrown is null. */
export async function rollJob(job: Job, withPoses: boolean, observer: Pick<Observer, 'warn'>): Promise<RollReport> {
  const { report, drawings, warnings } = await located(job, () => prepareRoll(job.scene));
  for (const warning of warnings) observer.warn(warning);
  return withPoses ? { ...report, poses: drawings.map(({ poses }) => poses) as RollReport['poses'] } : report;
}
