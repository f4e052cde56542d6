import { newScene } from '../../scene/templates.ts';
import type { TerminalFlags } from '../flags.ts';
import { Terminal } from '../terminal.ts';
import { columns } from '../wording.ts';

export async function run(name: string, flags: TerminalFlags & { template: string }): Promise<void> {
  const outputs = await newScene(name, flags.template);
  const wrote = outputs.map((path) => ['wrote', path]);
  new Terminal(flags).summary({ outputs }, columns([...wrote, ['next', `dicereel preview ${outputs[0]}`]]));
}
