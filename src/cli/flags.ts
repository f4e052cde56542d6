import { type Command, InvalidArgumentError, Option } from 'commander';
import { DIALECTS, type Dialect } from '../core/dialect.ts';
import { DEBUG_VIEWS } from '../core/film.ts';
import type { DrawingRange, PictureOptions, StillTime } from '../jobs/options.ts';
import { encodingNamed } from '../scene/read/decode.ts';

export interface TerminalFlags {
  json?: boolean;
  quiet?: boolean;
  verbose?: boolean;
}

export interface SceneFlags {
  dialect?: Dialect;
  seed?: string;
  newSeed?: boolean;
  title?: string;
  result?: string;
  total?: string;
  size?: string;
  aspect?: string;
  duration?: string;
  rollTime?: string;
  quality?: string;
  set?: string[];
  encoding?: string;
}

export interface PictureFlags extends PictureOptions {
  band?: number;
}

export const numberFrom =
  (low: number, high: number, kind: 'number' | 'whole number' = 'number') =>
  (written: string): number => {
    const value = Number(written);
    if (value >= low && value <= high && (kind === 'number' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Use a ${kind} from ${low} to ${high}.`);
  };

function readStillTimes(written: string, earlier: StillTime[] = []): StillTime[] {
  const times = written.split(',').map((part): StillTime => {
    const word = part.trim().toLowerCase();
    if (word === 'rest') return word;
    if (/^(\d+\.?\d*|\.\d+)\s*s?$/.test(word)) return Number.parseFloat(word);
    throw new InvalidArgumentError('Use seconds from 0, or "rest", separated by commas.');
  });
  return [...earlier, ...times];
}

export function readRange(written: string): DrawingRange {
  const [first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(written)?.slice(1) ?? [];
  if (first && Number(first) <= Number(last)) return [Number(first), Number(last)];
  throw new InvalidArgumentError('Use the first and the last, counted from 0, such as 0-23.');
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flags of every command that reads a scene. `example` shows a use of `--set`. */
export const addReadFlags = (command: Command, example: string): Command =>
  command
    .option('--set <key=value>', `any scene key, repeatable: ${example}`, collect)
    .addOption(new Option('--dialect <tool>', 'read the roll as this tool does').choices(DIALECTS))
    .option('--encoding <name>', 'of the text files, such as windows-1252 (default: UTF-8)', encodingNamed);

export const addSceneFlags = (command: Command): Command =>
  addReadFlags(command, 'dice.material=gem')
    .option('--seed <text>', 'decides the results and the throw')
    .addOption(new Option('--new-seed', "a random seed, in place of a scene file's own").conflicts('seed'))
    .option('--title <text>', 'set above the dice from the first frame on')
    .option('--result <values>', 'force the faces, left to right: 3,5')
    .addOption(new Option('--total <n>', 'force the total, modifiers included').conflicts('result'))
    .option('--size <WxH>', 'in pixels (default: 1080x1920)')
    .addOption(
      new Option('--aspect <W:H>', 'a size with 1080 on its short side, or several from one throw: 9:16,1:1').conflicts(
        'size',
      ),
    )
    .option('--duration <seconds>', 'the length of the clip (default: 4)')
    .option('--roll-time <seconds>', 'from release to rest (default: 2.5)')
    .option('--quality <name>', 'draft, final or master (default: final)');

const addStillFlags = (command: Command): Command =>
  command
    .option('--at <times>', 'PNG stills instead of a clip: seconds, or "rest", separated by commas', readStillTimes)
    .option('--cover', 'also write <name>-cover.jpg, with the title and not the result');

export const addBandFlag = (command: Command): Command =>
  command.option('--band <rows>', 'rows in a band (default: from measured time)', numberFrom(1, 16384, 'whole number'));

export const addPictureFlags = (command: Command): Command =>
  command
    .option('--scale <x>', 'supersampling: trace at this multiple of the size', numberFrom(0.25, 4))
    .addOption(new Option('--debug <view>', 'show one component of the picture').choices(DEBUG_VIEWS))
    .option('--no-dof', 'keep everything sharp');

/** The flags of the commands that make clips. */
export const addRenderFlags = (command: Command): Command =>
  addPictureFlags(addBandFlag(addSceneFlags(addStillFlags(command))))
    .option('--max-mb <n>', 'the most megabytes for an .mp4, .webm or .gif', numberFrom(0.01, 1e6))
    .option('--store <dir>', 'keep finished drawings there, and resume from them')
    .option('--force', 'draw again what is already finished')
    .option('--no-recipe', 'leave the scene and seed out of the clip')
    .option('--no-check', 'skip the frame check; otherwise a clip that fails it is kept as <name>.failed.<ext>');

export const jobsOption = (): Option =>
  new Option(
    '--jobs <n>',
    'scenes in progress at once (default: from the cores, the memory and the renderer)',
  ).argParser(numberFrom(1, 64, 'whole number'));

export const queueOption = (): Option =>
  new Option('--queue <url>', "the farm's Redis: redis://host:6379").env('DBC_QUEUE');

export const addTerminalFlags = (command: Command): Command =>
  command
    .option('--json', 'print one JSON value')
    .option('--quiet', 'print no progress and no summary')
    .option('--verbose', "also print each pass's time, and an error's stack");
