import { basename } from 'node:path';
import { z } from 'zod';
import { DEBUG_VIEWS } from '../core/film.ts';
import { hashPath } from '../machine/hash.ts';
import { type Intent, intentSchema } from '../media/check/intent.ts';
import { mapFiles } from '../scene/read/files.ts';
import { version } from '../scene/version.ts';
import type { Take } from './job.ts';

const recipeSchema = z.object({
  /** The version that made the clip. */
  dicereel: z.string(),
  seed: z.string(),
  forced: z.boolean(),
  /** With its defaults filled in, and each path cut down to the file's name. */
  scene: z.unknown(),
  /** The scene had functions, which are left out. */
  scripted: z.boolean(),
  view: z.object({ scale: z.number().min(0.25).max(4), dof: z.boolean(), debug: z.enum(DEBUG_VIEWS).optional() }),
  /** The SHA-256 of each file, by its key in the scene. */
  assets: z.record(z.string(), z.string()),
});

/** All that it takes to make a clip again, but for the assets themselves. */
export type Recipe = z.output<typeof recipeSchema>;

const hasFunction = (value: unknown): boolean =>
  typeof value === 'function' || (typeof value === 'object' && Object.values(value ?? {}).some(hasFunction));

export async function recipeOf({ scene, settings: { scale, dof, debug }, film }: Take): Promise<Recipe> {
  const paths = new Map<string, string>();
  const portable = mapFiles(scene, (path, key) => {
    paths.set(key.join('.'), path);
    return basename(path);
  });
  const assets: Recipe['assets'] = {};
  for (const [key, path] of paths) assets[key] = await hashPath(path);
  return {
    dicereel: version,
    seed: scene.seed,
    forced: film.report.forced,
    scene: portable,
    scripted: hasFunction(scene),
    view: { scale, dof, debug },
    assets,
  };
}

export const toComment = (recipe: Recipe, intent: Intent): string => JSON.stringify({ ...recipe, intent });

/** Undefined if the clip's comment is not a recipe. */
export function fromComment(comment = ''): (Recipe & { intent: Intent }) | undefined {
  try {
    return recipeSchema.extend({ intent: intentSchema }).parse(JSON.parse(comment));
  } catch {
    return undefined;
  }
}
