import { MachineError } from '../../core/errors.ts';
import { type Examination, examineMachine } from '../doctor/examine.ts';
import { installMissing } from '../doctor/install.ts';
import type { TerminalFlags } from '../flags.ts';
import { Terminal } from '../terminal.ts';
import { columns, describeRenderer } from '../wording.ts';

function describe(machine: Examination): string[] {
  const { node, chrome, skipped, ffmpeg, renderer, backend, hardware, compiled, test, advice } = machine;
  const program = (found: Examination['chrome']): string =>
    found ? `${found.path} ${found.version ?? ''}` : 'missing';
  return [
    ...columns([
      ['Node', node],
      ['Chrome', program(chrome)],
      ...skipped.map(({ path, reasons }) => ['skipped', `${path}: ${reasons[0].split('\n')[0]}`]),
      ['ffmpeg', program(ffmpeg)],
      ['renderer', renderer ? `${describeRenderer(renderer, hardware)} through ${backend}` : 'none'],
      ...(compiled ? [['shaders', 'compiled for the usual dice on the default stage']] : []),
      ...(test ?? []).map(({ pass, fault }) => ['test', `${pass}: ${fault ? 'WRONG' : 'right'}`]),
    ]),
    ...advice,
  ];
}

export async function run(flags: TerminalFlags & { fix?: boolean; compile: boolean; test?: boolean }): Promise<void> {
  const terminal = new Terminal(flags);
  // Changes to the machine are printed even with --quiet.
  if (flags.fix) await installMissing(console.error);
  const onCompile = (): void => terminal.note('Compiling the usual shaders. This takes about a minute.');
  const found = await examineMachine({
    test: flags.test,
    onCompile: flags.fix && flags.compile ? onCompile : undefined,
  });
  // The problems are worded for other commands, which send their user here.
  const remedy = flags.fix ? 'Install it yourself' : 'Add --fix to install it';
  found.problems = found.problems.map((problem) => problem.replace('Run `dicereel doctor --fix`', remedy));
  terminal.summary(found, describe(found));
  if (found.problems.length === 0) return;
  const byHand = 'Any Chrome will do. For ffmpeg: on macOS `brew install ffmpeg`, on Windows `winget install ffmpeg`.';
  console.error([...found.problems, ...(flags.fix && !(found.chrome && found.ffmpeg) ? [byHand] : [])].join('\n'));
  process.exitCode = new MachineError().exitCode;
}
