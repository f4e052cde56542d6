import type { PrintPart } from '../../dice/stl/hako-mesh.ts';
import { inputsOf } from '../../jobs/input-files.ts';
import { located } from '../../jobs/job.ts';
import { readJob } from '../../jobs/read-job.ts';
import { printScene } from '../../jobs/stl.ts';
import { protectInputs } from '../../machine/overwrite.ts';
import type { SceneFlags, TerminalFlags } from '../flags.ts';
import { sceneSettings } from '../scene-settings.ts';
import { Terminal } from '../terminal.ts';
import { columns } from '../wording.ts';

export async function run(
  input: string,
  flags: SceneFlags & TerminalFlags & { part: PrintPart; out: string },
): Promise<void> {
  const job = await readJob(input, sceneSettings(flags), flags);
  protectInputs(inputsOf(job), [flags.out]);
  const terminal = new Terminal(flags);
  for (const warning of job.warnings) terminal.warn(warning);
  const report = await located(job, () => printScene(job.scene, flags.part, flags.out, terminal.warn));
  const rows = [
    ['part', `${report.part} of ${report.dice} Hako ${report.dice === 1 ? 'die' : 'dice'}`],
    ['wrote', flags.out],
  ];
  terminal.summary(report, columns(rows));
}
