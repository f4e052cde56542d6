import { readJob } from '../../jobs/read-job.ts';
import type { SceneFlags, TerminalFlags } from '../flags.ts';
import { sceneSettings } from '../scene-settings.ts';
import { Terminal } from '../terminal.ts';
import { columns, rollRows } from '../wording.ts';

export async function run(
  input: string | undefined,
  flags: SceneFlags & TerminalFlags & { poses?: boolean },
): Promise<void> {
  // Poses are printed only as JSON.
  const terminal = new Terminal({ ...flags, json: flags.json || flags.poses });
  const job = await readJob(input, sceneSettings(flags), flags);
  const { rollJob } = await import('../../jobs/roll.ts');
  const report = await rollJob(job, flags.poses ?? false, terminal);
  terminal.result(report, flags.quiet ? [String(report.total)] : columns(rollRows(report)));
}
