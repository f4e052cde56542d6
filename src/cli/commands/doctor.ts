import { MachineError } from '../../core/errors.ts';
import { type Examination, examineMachine } from '../doctor/examine.ts';
import { installMissing } from '../doctor/install.ts';
import type { TerminalFlags } from '../flags.ts';
import { Terminal } from '../terminal.ts';
import { columns, describeRenderer } from '../wording.ts';

const MESA_HINT = 'Mesa draws two to three times as fast: apt-get install libegl1 libgles2 libgl1-mesa-dri';

function describe({ node, chrome, skipped, ffmpeg, renderer, backend, hardware }: Examination): string[] {
  const program = (found: Examination['chrome']): string =>
    found ? `${found.path} ${found.version ?? ''}` : 'missing';
  const couldUseMesa = backend === 'swiftshader' && process.platform === 'linux' && !process.env.DBC_BACKEND;
  return [
    ...columns([
      ['Node', node],
      ['Chrome', program(chrome)],
      ...skipped.map(({ path, reasons }) => ['skipped', `${path}: ${reasons[0].split('\n')[0]}`]),
      ['ffmpeg', program(ffmpeg)],
      ['renderer', renderer ? `${describeRenderer(renderer, hardware)} through ${backend}` : 'none'],
    ]),
    ...(couldUseMesa ? [MESA_HINT] : []),
  ];
}

export async function run(flags: TerminalFlags & { fix?: boolean }): Promise<void> {
  const terminal = new Terminal(flags);
  // Changes to the machine are printed even with --quiet.
  if (flags.fix) await installMissing(console.error);
  const found = await examineMachine();
  // The problems are worded for other commands, which send their user here.
  const remedy = flags.fix ? 'Install it yourself' : 'Add --fix to install it';
  found.problems = found.problems.map((problem) => problem.replace('Run `dicereel doctor --fix`', remedy));
  terminal.summary(found, describe(found));
  if (found.problems.length === 0) return;
  const byHand = 'Any Chrome will do. For ffmpeg: on macOS `brew install ffmpeg`, on Windows `winget install ffmpeg`.';
  console.error([...found.problems, ...(flags.fix && !(found.chrome && found.ffmpeg) ? [byHand] : [])].join('\n'));
  process.exitCode = new MachineError().exitCode;
}
