import { type InspectOptions, inspectClip } from '../../jobs/inspect.ts';
import type { TerminalFlags } from '../flags.ts';
import { Terminal } from '../terminal.ts';
import { columns, plural } from '../wording.ts';

export async function run(clip: string, flags: InspectOptions & TerminalFlags): Promise<void> {
  const found = await inspectClip(clip, flags);
  const { video, faults } = found;
  const format = video ? `${video.width}x${video.height}, ${plural(found.frames, 'frame')} at ${video.fps} fps, ` : '';
  const levels = found.loudness === undefined ? '' : `${found.loudness} LUFS, true peak ${found.truePeak} dBTP, `;
  const rows = [...faults.map(({ kind, message }) => [kind, message]), ...found.notes.map((note) => ['note', note])];
  if (found.sheet) rows.push(['wrote', found.sheet]);
  const lines = [
    `${clip}: ${format}${levels}${found.ok ? 'no faults' : plural(faults.length, 'fault')}`,
    ...columns(rows),
  ];
  new Terminal(flags).result(found, flags.quiet && found.ok ? [] : lines);
  if (!found.ok) process.exitCode = 1;
}
