import { basename } from 'node:path';
import * as z from 'zod';
import { InputError } from '../../core/errors.ts';
import { DEBUG_VIEWS } from '../../core/film.ts';
import { hashFile } from '../../machine/hash.ts';
import { version } from '../../machine/version.ts';
import { type Intent, intentSchema } from '../../media/check/intent.ts';
import { filesOf, mapFiles } from '../../scene/read/files.ts';
import type { CompiledJob, Job } from '../job.ts';
import { type AssetOptions, hashCompanions, mainFileOf } from './assets.ts';
import { migrate, RECIPE_FORMAT } from './migrate.ts';

/** What recipes of all formats have in common. */
const headerSchema = z.looseObject({ dicereel: z.string(), format: z.number().optional() });

const recipeSchema = z.object({
  format: z.literal(RECIPE_FORMAT),
  /** The version that made the clip. */
  dicereel: z.string(),
  seed: z.string(),
  forced: z.boolean(),
  /** The seed was drawn at random, so that no scene file can make this clip again. */
  randomSeed: z.boolean().optional(),
  /** The scene, with its defaults filled in and each path cut down to the file's name. */
  scene: z.unknown(),
  /** The scene had functions, which are left out. */
  scripted: z.boolean(),
  view: z.object({ scale: z.number().min(0.25).max(4), dof: z.boolean(), debug: z.enum(DEBUG_VIEWS).optional() }),
  /** What it was squeezed into, which tells it from the same scene at full quality. A replay is not held to it. */
  maxBytes: z.number().optional(),
  /** The `--encoding` with which its packages and GLSL were read. */
  encoding: z.string().optional(),
  /** The SHA-256 of each file, by its key in the scene. */
  assets: z.record(z.string(), z.string()),
  /** Under the same keys, the name and SHA-256 of each file that an asset refers to. */
  companions: z.record(z.string(), z.array(z.tuple([z.string(), z.string()]))),
});

/** Everything needed to make a clip again, except the assets themselves. */
export type Recipe = z.output<typeof recipeSchema>;

/** A recipe as it is kept with a clip. */
export type StoredRecipe = Recipe & { intent: Intent };

export const hasFunction = (value: unknown): boolean =>
  typeof value === 'function' || (typeof value === 'object' && Object.values(value ?? {}).some(hasFunction));

/** The part of a recipe that is known before the throw. */
export async function recipeBeforeThrow(
  { scene: { encoding, ...scene }, settings: { scale, dof, debug }, hasRandomSeed, sizeLimit }: Job,
  packages?: AssetOptions['packages'],
): Promise<Omit<Recipe, 'forced'>> {
  const assets: Recipe['assets'] = {};
  const companions: Recipe['companions'] = {};
  for (const asset of filesOf(scene)) {
    const key = asset.key.join('.');
    assets[key] = await hashFile(mainFileOf(asset));
    const hashes = await hashCompanions(asset, { encoding, packages });
    if (hashes.length > 0) companions[key] = hashes;
  }
  return {
    format: RECIPE_FORMAT,
    dicereel: version,
    seed: scene.seed,
    ...(hasRandomSeed && { randomSeed: true }),
    scene: mapFiles(scene, (path) => basename(path)),
    scripted: hasFunction(scene),
    view: { scale, dof, debug },
    ...(sizeLimit && { maxBytes: sizeLimit.bytes }),
    encoding,
    assets,
    companions,
  };
}

export const recipeOf = async (job: CompiledJob): Promise<Recipe> => ({
  ...(await recipeBeforeThrow(job, job.plan?.packages.byPath)),
  forced: job.film.report.forced,
});

export const toComment = (recipe: Recipe, intent: Intent): string => JSON.stringify({ ...recipe, intent });

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The recipe in a clip's comment, in today's format. Undefined if the comment is not a recipe. */
export const fromComment = (clip: string, comment = ''): StoredRecipe | undefined => fromJson(clip, parseJson(comment));

export function fromJson(clip: string, json: unknown): StoredRecipe | undefined {
  const { data: stored } = headerSchema.safeParse(json);
  if (stored?.format && stored.format > RECIPE_FORMAT) {
    throw new InputError(
      `${clip} was made by dicereel ${stored.dicereel}, and its recipe has format ${stored.format}. ` +
        `dicereel ${version} reads formats up to ${RECIPE_FORMAT}. Upgrade dicereel.`,
    );
  }
  return stored && recipeSchema.extend({ intent: intentSchema }).safeParse(migrate(stored)).data;
}
