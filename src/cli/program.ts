import { existsSync } from 'node:fs';
import { Command, Option } from 'commander';
import { hidePasswords } from '../jobs/farm/address.ts';
import { version } from '../machine/version.ts';
import { CLIP_FORMATS } from '../media/clip-formats.ts';
import {
  addBandFlag,
  addPictureFlags,
  addReadFlags,
  addRenderFlags,
  addSceneFlags,
  addTerminalFlags,
  jobsOption,
  numberFrom,
  queueOption,
  readRange,
} from './flags.ts';

const INPUT =
  'a roll such as "1d20+5", a scene file (.toml, .json, .js, .ts), or a clip to make again; none if --set gives choices';

/** A command's code, and the packages that it needs, load only when it runs. */
const lazily =
  <A extends unknown[]>(load: () => Promise<{ run(...args: A): Promise<void> | void }>) =>
  async (...args: A): Promise<void> =>
    (await load()).run(...args);

export function buildProgram(): Command {
  const program = new Command('dicereel')
    .description('Turns a dice roll into a stop-motion clip of real-looking dice on a desk.')
    .version(version)
    .addHelpText('after', '\nFor example:\n  dicereel "1d20+5" -o roll.mp4\n  dicereel render --help')
    .configureOutput({ outputError: (text, write) => write(hidePasswords(text)) })
    .exitOverride();

  const runRender = lazily(() => import('./commands/render.ts'));
  const render = program
    .command('render', { isDefault: true })
    .description('make a clip, or stills with --at (the default command)')
    .argument('[input]', INPUT)
    .option(
      '-o, --out <path>',
      '.mp4, .mov, .webm, .gif, .wav, or a folder/ for PNG frames (default: renders/<name>.mp4)',
    )
    .addOption(new Option('--drawings <A-B>', 'only draw these, into --store').argParser(readRange).conflicts('at'))
    .action((input, flags) =>
      input === undefined && !flags.set && !flags.title ? program.help({ error: true }) : runRender(input, flags),
    );
  addRenderFlags(render);

  const runRoll = lazily(() => import('./commands/roll.ts'));
  const roll: Command = program
    .command('roll')
    .description('throw the dice without drawing them')
    .argument('[input]', INPUT)
    .option('--poses', "add each die's pose in every drawing to the JSON report")
    .action((input, flags) =>
      input === undefined && !flags.set
        ? roll.error("error: missing required argument 'input'")
        : runRoll(input, flags),
    );
  addSceneFlags(roll);

  const batch = program
    .command('batch')
    .description('make many clips, here or on a farm')
    .argument('[paths...]', 'scene files, clips to make again, folders or globs; with --data, the template')
    .option('--out-dir <dir>', 'where the clips go (default: renders)')
    .addOption(
      new Option('--format <name>', 'default: mp4, or mov where transparent').choices(CLIP_FORMATS).conflicts('at'),
    )
    .option('--data <csv>', 'one clip for each row; its columns are scene keys and "name"')
    .addOption(jobsOption())
    .addOption(queueOption())
    .option('--detach', 'queue the work and do not wait')
    .action(lazily(() => import('./commands/batch.ts')));
  addRenderFlags(batch);

  const worker = program
    .command('worker')
    .description("take a farm's work until stopped")
    .addOption(queueOption().makeOptionMandatory())
    .addOption(jobsOption())
    .requiredOption('--store <dir>', 'the folder shared with the batch')
    .action(lazily(() => import('./commands/worker.ts')));
  addBandFlag(worker);

  program
    .command('status')
    .description("show a farm's jobs and workers")
    .addOption(queueOption().makeOptionMandatory())
    .action(lazily(() => import('./commands/status.ts')));

  program
    .command('check')
    .description('read a finished clip back and report its faults')
    .argument('<clip>')
    .option('--sheet <png>', 'also draw a contact sheet')
    .option(
      '--hold <frames>',
      'frames to a drawing, for a clip with no recipe (default: 2)',
      numberFrom(1, 12, 'whole number'),
    )
    .action(lazily(() => import('./commands/check.ts')));

  const odds = program
    .command('odds')
    .description("show the distribution of a roll's totals, and the chance of each outcome")
    .argument('[roll]', 'a roll such as "4d6dl1", of up to 10,000 dice, or a scene file')
    .option('-o, --out <path>', 'also draw it as a chart, to a .png')
    .action(lazily(() => import('./commands/odds.ts')));
  addReadFlags(odds, 'target=15');

  const preview = program
    .command('preview')
    .description('serve a local page with a time line, which reloads as you edit')
    .argument('[input]', INPUT)
    .option('--port <n>', 'default: any that is free', numberFrom(0, 65535, 'whole number'))
    .action(lazily(() => import('./commands/preview.ts')));
  addPictureFlags(addSceneFlags(preview));

  program
    .command('new')
    .description('write a commented scene to start from')
    .argument('<name>')
    .option('--template <name>', 'see: dicereel list templates', 'dice')
    .action(lazily(() => import('./commands/new.ts')));

  const stl = program
    .command('stl')
    .description("write a roll's Hako dice for a two-colour 3D printer")
    .argument('<input>', 'a roll such as 4dH, or a scene file')
    .addOption(new Option('--part <name>', 'which colour').choices(['bodies', 'markings']).makeOptionMandatory())
    .requiredOption('-o, --out <path>', 'the .stl file')
    .action(lazily(() => import('./commands/stl.ts')));
  addReadFlags(stl, 'dice.hako.hole=true');

  program
    .command('list')
    .description('name what a scene can choose from')
    .argument('[kind]', 'only this kind: materials, props, stages, grounds, tables, fonts or templates')
    .action(lazily(() => import('./commands/list.ts')));

  program
    .command('doctor')
    .description('show what Chrome, ffmpeg and the GPU look like')
    .option('--fix', 'install what is missing, and compile the usual shaders')
    .option('--no-compile', 'with --fix, leave the shaders to the first render')
    .option('--test', 'draw small scenes through every pass, and compare them with the right pictures')
    .action(lazily(() => import('./commands/doctor.ts')));

  program.commands.forEach(addTerminalFlags);
  return program;
}

/** Moves each input with a leading minus, such as -1d4+10 or -old.toml, behind `--`, so it is not read as a flag. */
export function escapeDashInputs(program: Command, args: string[]): string[] {
  const takingValues = program.commands.flatMap(({ options }) => options.filter((option) => option.required));
  const isValue = (at: number): boolean =>
    takingValues.some(({ short, long }) => at > 0 && [short, long].includes(args[at - 1]));
  const isInput = (arg: string, at: number): boolean =>
    !isValue(at) && (/^-\s*([\d({]|(max|min)\(|d[\d%fch])/i.test(arg) || (/^-.*\./.test(arg) && existsSync(arg)));
  const inputs = args.filter(isInput);
  if (inputs.length === 0 || args.includes('--')) return args;
  return [...args.filter((arg, at) => !isInput(arg, at)), '--', ...inputs];
}
