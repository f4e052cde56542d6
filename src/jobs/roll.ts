import { checkWithoutCanvas } from '../compile/check.ts';
import { compileThrow } from '../compile/compile.ts';
import { planScene } from '../compile/plan.ts';
import type { Pose } from '../core/pose.ts';
import type { RollReport } from '../core/report.ts';
import { createPause, yieldAndCheckAbort } from '../machine/pause.ts';
import type { ActionDrawing } from '../throw/action.ts';
import { type Job, located, type Observer } from './job.ts';

/** Until a die is thrown it waits where it will start, and once it has left it stays where it was last. */
function posesOf(drawings: ActionDrawing[]): Pose[][] {
  let last = drawings[0].poses.map((_, die) => drawings.find(({ poses }) => poses[die])?.poses[die] as Pose);
  return drawings.map(({ poses }) => {
    last = poses.map((pose, die) => pose ?? last[die]);
    return last;
  });
}

/** Throws a job's dice and reports them, without drawing anything. */
export async function rollJob(job: Job, withPoses: boolean, observer: Pick<Observer, 'warn'>): Promise<RollReport> {
  const { report, drawings, warnings } = await located(job, async () => {
    const plan = await planScene(job.scene);
    await checkWithoutCanvas(plan);
    return compileThrow(plan, createPause());
  });
  await yieldAndCheckAbort();
  for (const warning of [...job.warnings, ...warnings]) observer.warn(warning);
  return withPoses ? { ...report, poses: posesOf(drawings) } : report;
}
