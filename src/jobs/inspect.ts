import { statSync } from 'node:fs';
import { InputError } from '../core/errors.ts';
import { writeFileAtomic } from '../machine/atomic-write.ts';
import { protectInputs } from '../machine/overwrite.ts';
import { checkColor, checkPlatforms, platformNotes } from '../media/check/format.ts';
import { checkFrames } from '../media/check/frames.ts';
import type { ClipFault } from '../media/check/intent.ts';
import { contactSheet } from '../media/check/sheet.ts';
import { checkSound } from '../media/check/sound.ts';
import { FfmpegRefusal, refusalOnly } from '../media/ffmpeg.ts';
import { type MediaFacts, probe } from '../media/probe.ts';
import { type Levels, measureFile } from '../media/sound/levels.ts';
import { isFile } from '../scene/read/files.ts';
import { findRecipe } from './recipe/find-recipe.ts';
import type { Recipe } from './recipe/recipe.ts';
import { recipePathOf } from './recipe/recipe-file.ts';
import { LEAST_LOUDNESS, MAX_TRUE_PEAK } from './soundtrack.ts';

/** What `dicereel check --json` prints. */
interface Inspection extends Pick<MediaFacts, 'video' | 'audio'>, Partial<Levels> {
  clip: string;
  ok: boolean;
  faults: ClipFault[];
  notes: string[];
  frames: number;
  recipe?: Recipe;
  sheet?: string;
}

export interface InspectOptions {
  sheet?: string;
  /** For a clip with no recipe. */
  hold?: number;
}

const noRecipe = (clip: string): string =>
  `It carries no recipe, and none for it is in ${recipePathOf(clip)}, so its length and the timing of its knocks ` +
  'are not checked, and a dark or still scene counts as a fault.';

/** Undefined if the clip is silent, or its sound cannot be read, which is a fault of its own. */
async function levelsOf(clip: string, seconds: number): Promise<Levels | undefined> {
  const levels = await measureFile(clip, seconds + 1).catch((error) => void refusalOnly(error));
  return levels && Number.isFinite(levels.loudness) ? levels : undefined;
}

const levelNotes = ({ loudness, truePeak }: Levels): string[] => [
  ...(loudness < LEAST_LOUDNESS
    ? [`At ${loudness} LUFS it is too quiet for a feed. Set sound.loudness to ${LEAST_LOUDNESS} or more.`]
    : []),
  ...(truePeak > MAX_TRUE_PEAK
    ? [`Its true peak is over ${MAX_TRUE_PEAK} dBTP, so it may distort when a platform encodes it again.`]
    : []),
];

/** Reads a finished clip back and finds its faults. */
export async function inspectClip(clip: string, { sheet, hold = 2 }: InspectOptions): Promise<Inspection> {
  if (!isFile(clip)) throw new InputError(`${clip} is not a file. Name a finished clip.`);
  if (sheet && !/\.png$/i.test(sheet)) throw new InputError(`--sheet ${sheet} must end in .png.`);
  protectInputs([{ path: clip, role: 'the clip to check' }], sheet ? [sheet] : []);
  const { video, audio, comment } = await probe(clip).catch((error): Partial<MediaFacts> => {
    if (error instanceof FfmpegRefusal) return {};
    throw error;
  });
  if (!video?.width || !video.fps) {
    const faults: ClipFault[] = [{ kind: 'damaged', message: 'It holds no video that ffmpeg can read.' }];
    return { clip, ok: false, faults, notes: [], frames: 0 };
  }

  const { recipe, isForAnother } = await findRecipe(clip, comment);
  const { frames, faults } = await checkFrames(clip, video, recipe?.intent ?? { fps: video.fps, hold });
  const seconds = frames / video.fps;
  if (recipe && Math.abs(recipe.intent.fps / video.fps - 1) > 0.005) {
    faults.push({ kind: 'length', message: `It runs at ${video.fps} fps, and should run at ${recipe.intent.fps}.` });
  }
  faults.push(...checkColor(video), ...(await checkSound(clip, seconds, video.fps, recipe?.intent)));
  faults.push(...checkPlatforms(video, audio, seconds));
  const levels = audio && (await levelsOf(clip, seconds));
  const notes = [
    ...(recipe ? [] : [noRecipe(clip)]),
    ...(isForAnother
      ? [`It has changed since ${recipePathOf(clip)} was written, or that is another clip's recipe.`]
      : []),
    ...(levels ? levelNotes(levels) : []),
    ...platformNotes(video, seconds, statSync(clip).size),
  ];
  const drawn = frames > 0 ? sheet : undefined;
  if (drawn) await writeFileAtomic(drawn, await contactSheet(clip, video, frames));
  return { clip, ok: faults.length === 0, faults, notes, frames, video, audio, ...levels, recipe, sheet: drawn };
}
