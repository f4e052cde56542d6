import { checkPlan } from '../compile/check.ts';
import { planScene } from '../compile/plan.ts';
import { InputError } from '../core/errors.ts';
import { located } from '../jobs/job.ts';
import { readJob } from '../jobs/read-job.ts';
import { keyFault, type Setting } from '../scene/read/settings.ts';

async function faultsIn(file: string, flags: Setting[], encoding?: string): Promise<string[]> {
  try {
    const job = await readJob(file, flags, { encoding });
    await located(job, async () => checkPlan(await planScene(job.scene)));
    return [];
  } catch (error) {
    return (error as Error).message.split('\n');
  }
}

/** Refuses what is wrong with the flags. The file's own errors are left to the page, since saving it can fix them. */
export async function checkFlags(file: string, flags: Setting[], encoding?: string): Promise<void> {
  if (flags.length === 0) return;
  // An unknown key is found even if the file cannot be parsed.
  const unknown = flags.flatMap(({ key, origin }) => {
    const fault = keyFault(key);
    return fault ? [`${origin}: ${fault.message}`] : [];
  });
  const wrong = (await faultsIn(file, flags, encoding)).filter((line) =>
    flags.some(({ origin }) => line.startsWith(`${origin}: `)),
  );
  const faults = new Set([...unknown, ...wrong]);
  if (faults.size > 0) throw new InputError([...faults].join('\n'));
}
