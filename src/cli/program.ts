import { Command } from 'commander';
import { version } from '../scene/version.ts';
import { addOutputFlags, addPictureFlags, addSceneFlags, readMoments } from './flags.ts';

const INPUT = 'a roll such as "1d20+5", or a .toml or .json scene file';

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
    .exitOverride();

  const render = program
    .command('render', { isDefault: true })
    .description('make a clip, or stills with --at (the default command)')
    .argument('[input]', INPUT)
    .option('-o, --out <path>', 'the .mp4, the .png, or a folder for stills (default: renders/<name>.mp4)')
    .option('--at <times>', 'PNG stills instead of a clip: seconds, or "rest", separated by commas', readMoments)
    .action((input, flags) => (input === undefined ? program.help({ error: true }) : runRender(input, flags)));
  const runRender = lazily(() => import('./commands/render.ts'));
  addPictureFlags(addSceneFlags(render));

  const roll = program
    .command('roll')
    .description('throw the dice without drawing them')
    .argument('<input>', INPUT)
    .option('--poses', "add each die's pose in every drawing to the JSON report")
    .action(lazily(() => import('./commands/roll.ts')));
  addSceneFlags(roll);

  program
    .command('odds')
    .description("show the distribution of a roll's totals")
    .argument('<roll>', 'a roll such as "4d6dl1", of up to 10,000 dice')
    .option('-o, --out <path>', 'also draw it as a chart, to a .png')
    .action(lazily(() => import('./commands/odds.ts')));

  program
    .command('list')
    .description('name what a scene can choose from')
    .argument('[kind]', 'only this kind: materials, props, stages, fonts')
    .action(lazily(() => import('./commands/list.ts')));

  program
    .command('doctor')
    .description('show what Chrome, ffmpeg and the GPU look like')
    .option('--fix', 'install what is missing')
    .action(lazily(() => import('./commands/doctor.ts')));

  program.commands.forEach(addOutputFlags);
  return program;
}
