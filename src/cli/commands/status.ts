import { farmStatus } from '../../jobs/farm/status.ts';
import type { TerminalFlags } from '../flags.ts';
import { Terminal } from '../terminal.ts';
import { columns, describeRenderer, plural } from '../wording.ts';

export async function run(flags: TerminalFlags & { queue: string }): Promise<void> {
  const status = await farmStatus(flags.queue);
  const counts = Object.entries(status.jobs).map(([state, count]) => `${count} ${state}`);
  const workers = status.workers.map(({ name, build, renderer, hardware, drawingsPerSecond, doing }) => {
    const speed = `${drawingsPerSecond.toFixed(2)} drawings/s`;
    return [`  ${name}`, `${doing ?? 'idle'}; ${speed}; dicereel ${build}; ${describeRenderer(renderer, hardware)}`];
  });
  new Terminal(flags).result(status, [
    `jobs: ${counts.join(', ')}`,
    ...status.failures.map(({ name, reason }) => `  failed: ${name}: ${reason}`),
    plural(workers.length, 'worker'),
    ...columns(workers),
  ]);
}
